import { useState } from 'react';
import { styled } from 'styled-components';

export interface AvatarProps {
  name: string;
  /** The initial shows without one, and when it can't be loaded. */
  src?: string | null;
  /** An organization's picture is square, and shown whole. */
  isLogo?: boolean;
  size?: 'small' | 'medium' | 'large' | 'huge';
}

/** Decorative: it goes beside the name, never instead of it. */
export function Avatar({ name, src, isLogo, size = 'small' }: AvatarProps) {
  const [brokenSrc, setBrokenSrc] = useState<string>();
  const look = { 'data-size': size, 'data-logo': isLogo ? '' : undefined };
  if (src && src !== brokenSrc) {
    return <Disc as="img" alt="" src={src} {...look} onError={() => setBrokenSrc(src)} />;
  }
  return <Disc aria-hidden {...look} data-initial={/[\p{L}\p{N}]/u.exec(name)?.[0]} />;
}

const Disc = styled.span`
  --size: var(--space-6);
  display: inline-grid;
  flex: none;
  place-items: center;
  width: var(--size);
  height: var(--size);
  border-radius: 50%;
  background: var(--color-accent-soft);
  color: var(--color-accent);
  font-size: var(--text-xs);
  font-weight: var(--weight-strong);
  text-transform: uppercase;
  object-fit: cover;

  &::before {
    content: attr(data-initial);
  }
  &[data-logo] {
    border-radius: var(--radius-control);
    object-fit: contain;
  }
  /* Logos are drawn for a white page, and many are black on nothing. */
  &[data-logo][src] {
    background: white;
  }
  &[data-size='medium'] {
    --size: var(--space-8);
    font-size: var(--text-md);
  }
  &[data-size='large'] {
    --size: var(--space-12);
    font-size: var(--text-xl);
  }
  &[data-size='huge'] {
    --size: 6rem;
    font-size: 2.5rem;
  }
`;
