// The names of an account that is made from a provider's claims.

import { randomInt } from 'node:crypto';
import type { Context } from '@parley/kit';
import { namePart, username } from '@parley/schema';
import { isUsernameTaken } from '../user/create-user';
import type { Claims } from './openid';

export const fullNameIn = (claims: Claims) =>
  namePart.safeParse(claims.name ?? [claims.given_name, claims.family_name].join(' ')).data ?? '';

const start = (text: string, characters: number) => Array.from(text).slice(0, characters).join('');

/** Usernames are public, so one is never made from an address, which some providers give as one. */
const asUsername = (wish = '') =>
  wish.includes('@')
    ? undefined
    : username.safeParse(start(wish.replaceAll(/[\s._]+/g, '-'), 25)).data;

/** The first wish that makes a username, with digits added if it is taken or there is none. */
export async function freeUsername(ctx: Context, wishes: (string | undefined)[], fallback: string) {
  const stem = wishes.map((wish) => asUsername(wish)).find(Boolean);
  if (stem && !(await isUsernameTaken(ctx, stem))) return stem;

  for (;;) {
    const candidate = `${start(stem ?? fallback, 18)}-${randomInt(1e5, 1e6)}`;
    if (!(await isUsernameTaken(ctx, candidate))) return candidate;
  }
}
