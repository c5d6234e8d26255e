import { ProgressBar as AriaProgressBar } from 'react-aria-components';
import { styled } from 'styled-components';

export interface ProgressBarProps {
  label: string;
  /** From 0 to 1. */
  value: number;
}

export function ProgressBar({ label, value }: ProgressBarProps) {
  return (
    <Track aria-label={label} value={value} maxValue={1}>
      <div style={{ width: `${value * 100}%` }} />
    </Track>
  );
}

const Track = styled(AriaProgressBar)`
  overflow: hidden;
  border-radius: var(--radius-control);
  background: var(--color-surface-active);

  > div {
    height: var(--space-1);
    background: var(--color-accent);
    transition: width 0.2s;
  }
`;
