import type { IncomingMessage } from 'node:http';
import type { Config } from '@parley/kit';
import type { SessionChange } from '@parley/schema';
import { parseCookie, stringifySetCookie } from 'cookie';

export const isHttps = ({ publicUrl }: Config) => publicUrl?.startsWith('https:') ?? false;

/** The prefix stops a neighbouring subdomain from planting a session, and needs HTTPS. */
const cookieName = (config: Config) =>
  isHttps(config) ? '__Host-parley_session' : 'parley_session';

export const readSessionToken = (config: Config, { headers }: IncomingMessage) =>
  parseCookie(headers.cookie ?? '')[cookieName(config)];

export function sessionCookie(config: Config, change: SessionChange, now: Date): string {
  const lifetime = change ? Date.parse(change.expiresAt) - now.getTime() : 0;
  return stringifySetCookie({
    name: cookieName(config),
    value: change?.token ?? '',
    maxAge: Math.round(lifetime / 1000),
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: isHttps(config),
  });
}
