import {
  countDown,
  countUp,
  forgetTallies,
  minutes,
  networkOf,
  Refusal,
  type Context,
} from '@parley/kit';
import { isKnownBrowser } from '../session/browser-mark';
import type { UserRow } from '../user/user.table';

/** The tallies that a wrong guess counts in. */
export interface Target {
  /** The user or link that the secret is of, if there is one. */
  id: string | undefined;
  /** Past its limit, each of these refuses the guess and says so. */
  refusing: string[];
  /** Past its limit, this one makes every guess fail without saying why. */
  silent?: string;
}

const address = (ctx: Context) => `address:${networkOf(ctx.address)}`;

/** An account has two logins. Locked through one, it just fails for the other: saying why would link them. */
export const passwordAtSignIn = (ctx: Context, login: string, user: UserRow | undefined): Target =>
  user && isKnownBrowser(ctx, user)
    ? { id: user.id, refusing: [`browser:${user.id}`] }
    : {
        id: user?.id,
        refusing: [`login:${login}`, address(ctx)],
        silent: `account:${user?.id ?? login}`,
      };

export const codeAtSignIn = (ctx: Context, user: UserRow): Target => ({
  id: user.id,
  refusing: [`code:${user.id}`].concat(isKnownBrowser(ctx, user) ? [] : address(ctx)),
});

/** For whoever holds a session or a link. Strangers' guesses at the sign-in page don't bar them. */
export const secretOf = (id: string): Target => ({ id, refusing: [`holder:${id}`] });

/** A new password starts afresh. Wrong codes stay counted, or a mailbox would buy endless guesses. */
export const forgetWrongPasswords = (ctx: Context, { id, usernameKey, emailKey }: UserRow) =>
  forgetTallies(ctx, [
    `login:${usernameKey}`,
    `login:${emailKey}`,
    `account:${id}`,
    `browser:${id}`,
  ]);

/**
 * Makes a guess at a secret, unless too many have failed. It counts as a failure until it proves
 * right, so parallel guesses gain nothing.
 */
export async function limitGuessing(ctx: Context, target: Target, guess: () => Promise<boolean>) {
  const { rateLimits, failedSignIns, limits } = ctx.config;
  if (!rateLimits) return guess();
  const { id, refusing, silent } = target;

  const filled: string[] = [];
  async function isOver(key: string) {
    const count = await countUp(ctx, key, minutes(limits.failedSignInMinutes));
    // Only the tally's kind: the rest of its key can be a password that was typed as a login.
    if (count === failedSignIns) filled.push(key.slice(0, key.indexOf(':')));
    return count > failedSignIns;
  }

  const isLocked = await ctx.transaction(async () => {
    for (const key of refusing) {
      if (await isOver(key)) {
        const unit = `in ${limits.failedSignInMinutes} minutes`;
        throw new Refusal('TOO_MANY_SIGN_IN_ATTEMPTS').limitedTo(failedSignIns, unit);
      }
    }
    return silent !== undefined && isOver(silent);
  });

  const isRight = (await guess()) && !isLocked;
  if (isRight) for (const key of refusing.concat(silent ?? [])) await countDown(ctx, key);
  else if (filled.length > 0) {
    ctx.log.warn({ targetId: id, address: ctx.address, tallies: filled }, 'Locked out');
  }
  return isRight;
}
