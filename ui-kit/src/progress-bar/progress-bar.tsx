import { Label, ProgressBar as AriaProgressBar } from 'react-aria-components';
import { keyframes, styled } from 'styled-components';
import { Inline } from '../layout/layout';
import { Text } from '../text/text';

export interface ProgressBarProps {
  /** What is being done. */
  label: string;
  /** From 0 to 1. Leave it out while the size of the work is unknown. */
  value?: number;
  /** How far it has got, such as "200 of 900 rows". */
  detail?: string;
}

export function ProgressBar({ label, value, detail }: ProgressBarProps) {
  return (
    <Root value={value} maxValue={1} valueLabel={detail} isIndeterminate={value === undefined}>
      {({ percentage }) => (
        <>
          <Inline justify="between">
            <Label>{label}</Label>
            <Text tone="neutral">{detail}</Text>
          </Inline>
          <Track data-indeterminate={percentage === undefined}>
            <div style={{ width: `${percentage ?? 25}%` }} />
          </Track>
        </>
      )}
    </Root>
  );
}

const Root = styled(AriaProgressBar)`
  display: grid;
  gap: var(--space-2);
`;

const sweep = keyframes`
  from { translate: -100%; }
  to { translate: 400%; }
`;

const Track = styled.div`
  overflow: hidden;
  border-radius: var(--radius-control);
  background: var(--color-surface-active);

  > div {
    height: var(--space-2);
    border-radius: inherit;
    background: var(--color-accent);
    transition: width 0.2s;
  }
  @media (prefers-reduced-motion: no-preference) {
    &[data-indeterminate='true'] > div {
      animation: ${sweep} 1.6s ease-in-out infinite;
    }
  }
`;
