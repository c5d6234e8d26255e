import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { surface } from '../card/surface';
import { Text } from '../text/text';

export interface StatProps {
  label: string;
  /** What the figure counts, when the label can't say it all. */
  hint?: ReactNode;
  children: ReactNode;
}

export function Stat({ label, hint, children }: StatProps) {
  return (
    <Root role="group" aria-label={label}>
      <Text size="sm" tone="neutral" weight="medium">
        {label}
      </Text>
      <Figure>{children}</Figure>
      {hint && (
        <Text size="xs" tone="neutral">
          {hint}
        </Text>
      )}
    </Root>
  );
}

const Root = styled.div`
  ${surface}
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
  padding: var(--space-4);
`;

const Figure = styled.div`
  display: grid;
  font-size: var(--text-xl);
  font-variant-numeric: tabular-nums;
  font-weight: var(--weight-strong);
  letter-spacing: -0.02em;
`;
