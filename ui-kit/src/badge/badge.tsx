import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Tone } from '../theme/tokens';

export interface BadgeProps {
  tone?: Tone;
  /** `soft` is for a severity, and `dot` for a status, so the two can sit side by side. */
  variant?: 'soft' | 'dot';
  children: ReactNode;
}

export function Badge({ tone = 'neutral', variant = 'soft', children }: BadgeProps) {
  return (
    <Root data-tone={tone} data-variant={variant}>
      {children}
    </Root>
  );
}

const Root = styled.span`
  display: inline-flex;
  align-items: center;
  gap: var(--space-1);
  width: fit-content;
  padding: 1px var(--space-2);
  border: 1px solid transparent;
  border-radius: var(--radius-control);
  background: var(--tone-soft);
  color: var(--tone);
  font-size: var(--text-xs);
  font-weight: var(--weight-medium);
  white-space: nowrap;

  &[data-variant='dot'] {
    border-color: var(--color-border-button);
    background: var(--color-surface);
    color: var(--color-text);

    &::before {
      content: '';
      width: 6px;
      height: 6px;
      margin-right: 2px;
      border-radius: 50%;
      background: var(--tone);
    }
  }
`;
