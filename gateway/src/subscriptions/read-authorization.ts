import type { SubscribePayload } from 'graphql-ws';

/**
 * A browser can't set a socket's headers, so clients put them in `connectionParams`, bare or under
 * `headers`. The playground sends its own with each operation, as `extensions.headers`.
 */
export function readAuthorization(
  connectionParams: Record<string, unknown> | undefined,
  { extensions }: SubscribePayload,
) {
  const [found] = [extensions?.headers, connectionParams, connectionParams?.headers]
    .flatMap((headers): [string, unknown][] => Object.entries(headers ?? {}))
    .filter(([name]) => name.toLowerCase() === 'authorization');
  if (!found) return undefined;
  const [, value] = found;
  return typeof value === 'string' ? value : '';
}
