import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export interface DescriptionListProps {
  /** `Description`s. */
  children: ReactNode;
}

export function DescriptionList({ children }: DescriptionListProps) {
  return <List>{children}</List>;
}

export interface DescriptionProps {
  term: ReactNode;
  /** `stacked` gives a long value a line of its own, and `total` closes a sum. */
  variant?: 'inline' | 'stacked' | 'total';
  children: ReactNode;
}

export function Description({ term, variant = 'inline', children }: DescriptionProps) {
  return (
    <Pair data-variant={variant}>
      <dt>{term}</dt>
      <dd>{children}</dd>
    </Pair>
  );
}

const List = styled.dl`
  display: flex;
  flex-direction: column;
  gap: var(--space-3);
`;

const Pair = styled.div`
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--space-1) var(--space-4);

  dt {
    flex: none;
    max-width: 70%;
    color: var(--color-text-muted);
  }
  dd {
    min-width: 0;
    text-align: end;
  }

  &[data-variant='stacked'] {
    flex-direction: column;

    dd {
      text-align: start;
    }
  }

  &[data-variant='total'] {
    padding-top: var(--space-3);
    border-top: var(--hairline);
    font-weight: var(--weight-strong);

    dt {
      color: inherit;
    }
  }
`;
