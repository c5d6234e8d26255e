import type { ReactNode } from 'react';
import { Link as AriaLink, type LinkProps as AriaLinkProps } from 'react-aria-components';
import { styled } from 'styled-components';

export interface LinkProps extends Pick<AriaLinkProps, 'target' | 'rel' | 'download'> {
  href: string;
  /** `quiet` is for a link whose place already says that it is one, such as a row's title. */
  variant?: 'inline' | 'quiet';
  children: ReactNode;
}

export function Link({ variant = 'inline', ...props }: LinkProps) {
  return <Anchor data-variant={variant} {...props} />;
}

const Anchor = styled(AriaLink)`
  border-radius: 2px;
  color: var(--color-accent);
  text-decoration-color: color-mix(in srgb, currentColor 40%, transparent);
  text-underline-offset: 0.2em;
  overflow-wrap: anywhere;

  &[data-variant='quiet'] {
    color: inherit;
    text-decoration-line: none;
  }
  &[data-hovered] {
    text-decoration: underline;
  }
`;
