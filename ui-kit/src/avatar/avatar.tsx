import { styled } from 'styled-components';

export interface AvatarProps {
  name: string;
}

/** Decorative: it goes beside the name, never instead of it. */
export function Avatar({ name }: AvatarProps) {
  return <Disc aria-hidden data-initial={/[\p{L}\p{N}]/u.exec(name)?.[0]} />;
}

const Disc = styled.span`
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--space-6);
  height: var(--space-6);
  border-radius: 50%;
  background: var(--color-accent-soft);
  color: var(--color-accent);
  font-size: var(--text-xs);
  font-weight: var(--weight-strong);
  text-transform: uppercase;

  &::before {
    content: attr(data-initial);
  }
`;
