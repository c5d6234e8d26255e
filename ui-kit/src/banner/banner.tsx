import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Icon } from '../icon/icon';

const icons = { info: 'info', success: 'success', warning: 'warning', danger: 'error' } as const;

export interface BannerProps {
  /** A `danger` banner is announced as soon as it appears. */
  tone: keyof typeof icons;
  children: ReactNode;
}

export function Banner({ tone, children }: BannerProps) {
  return (
    <Root data-tone={tone} role={tone === 'danger' ? 'alert' : 'status'}>
      <Icon name={icons[tone]} />
      <div>{children}</div>
    </Root>
  );
}

const Root = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: var(--space-2);
  padding: var(--space-3);
  border-radius: var(--radius-control);
  background: var(--tone-soft);

  > svg {
    margin-top: 2px;
    color: var(--tone);
  }
`;
