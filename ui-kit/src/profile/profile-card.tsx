import type { ReactNode } from 'react';
import { Link } from 'react-aria-components';
import { styled } from 'styled-components';
import { surface } from '../card/surface';
import { Person, type PersonProps } from './person';

export interface ProfileCardProps extends Pick<PersonProps, 'name' | 'avatarUrl' | 'subtitle'> {
  href: string;
  /** Nothing interactive: the whole card is the link. */
  children: ReactNode;
}

export function ProfileCard({ href, children, ...person }: ProfileCardProps) {
  return (
    <Root href={href}>
      <Person {...person} size="large" />
      {children}
    </Root>
  );
}

const Root = styled(Link)`
  ${surface}
  display: flex;
  flex-direction: column;
  justify-content: space-between;
  gap: var(--space-3);
  padding: var(--space-4);
  color: inherit;
  text-decoration: none;

  &[data-hovered] {
    border-color: var(--color-accent);
  }
`;
