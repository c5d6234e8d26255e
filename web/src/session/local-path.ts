const origin = 'https://parley.invalid';

/** The path that `wanted` names on this site, or the start page if it could lead anywhere else. */
export function localPath(wanted: string | undefined): string {
  if (!wanted?.startsWith('/') || !URL.canParse(wanted, origin)) return '/';
  const url = new URL(wanted, origin);
  // Dot segments can leave a path that starts with two slashes, which a browser reads as a host.
  if (url.origin !== origin || url.pathname.startsWith('//')) return '/';
  return url.pathname + url.search + url.hash;
}

/** The address of a page on the way in, which remembers where the visitor was going. */
export function withNext(path: string, wanted: string | undefined): string {
  const next = localPath(wanted);
  return next === '/' ? path : `${path}?${new URLSearchParams({ next })}`;
}

/** The `validateSearch` of the routes that `withNext` leads to. */
export const searchWithNext = ({ next }: Record<string, unknown>): { next?: string } =>
  typeof next === 'string' ? { next } : {};
