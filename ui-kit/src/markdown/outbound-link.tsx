import type { ReactNode } from 'react';

/** An address with an unsafe scheme, such as `javascript:`, arrives here empty. */
export function OutboundLink({
  href,
  children,
}: {
  href: string | undefined;
  children: ReactNode;
}) {
  if (!href) return children;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer nofollow">
      {children}
    </a>
  );
}
