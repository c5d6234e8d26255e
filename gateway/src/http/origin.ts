import type { IncomingMessage } from 'node:http';
import type { Config } from '@parley/kit';

/**
 * Whether a browser sent this from another site's page. Browsers name the page's origin on every
 * POST and WebSocket; other clients send none, and have no cookie that they could be tricked into using.
 */
export function isCrossSite({ publicUrl }: Config, { headers: { origin, host } }: IncomingMessage) {
  if (origin === undefined) return false;
  if (publicUrl) return origin !== new URL(publicUrl).origin;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}
