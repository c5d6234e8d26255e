import {
  countDown,
  countUp,
  forgetOldTallies,
  forgetTallies,
  minutes,
  networkOf,
  Refusal,
  type Context,
} from '@parley/kit';
import { limits } from '@parley/schema';
import type { UserRow } from '../user/user.table';

/** The tallies that a wrong guess counts in. */
export interface Target {
  /** Past its limit, each of these refuses the guess and says so. */
  refusing: string[];
  /** Past its limit, this one makes every guess fail without saying why. */
  silent?: string;
}

const address = (ctx: Context) => `address:${networkOf(ctx.address)}`;

/** An account has two logins. Locked through one, it just fails for the other: saying why would link them. */
export const passwordAtSignIn = (ctx: Context, login: string, userId = login): Target => ({
  refusing: [`login:${login}`, address(ctx)],
  silent: `account:${userId}`,
});

export const codeAtSignIn = (ctx: Context, userId: string): Target => ({
  refusing: [`code:${userId}`, address(ctx)],
});

/** For whoever holds a session or a link. Strangers' guesses at the sign-in page don't bar them. */
export const secretOf = (holderId: string): Target => ({ refusing: [`holder:${holderId}`] });

/** A new password starts afresh. Wrong codes stay counted, or a mailbox would buy endless guesses. */
export const forgetWrongPasswords = (ctx: Context, { id, usernameKey, emailKey }: UserRow) =>
  forgetTallies(ctx, [`login:${usernameKey}`, `login:${emailKey}`, `account:${id}`]);

/**
 * Makes a guess at a secret, unless too many have failed. It counts as a failure until it proves
 * right, so parallel guesses gain nothing.
 */
export async function limitGuessing(ctx: Context, target: Target, guess: () => Promise<boolean>) {
  if (!ctx.config.rateLimits) return guess();

  const { refusing, silent } = target;
  const isOver = async (key: string) =>
    (await countUp(ctx, key, minutes(limits.failedSignInMinutes))) > limits.failedSignIns;

  await forgetOldTallies(ctx);
  const isLocked = await ctx.transaction(async () => {
    for (const key of refusing) {
      if (await isOver(key)) throw new Refusal('TOO_MANY_SIGN_IN_ATTEMPTS');
    }
    return silent !== undefined && isOver(silent);
  });

  const isRight = (await guess()) && !isLocked;
  if (isRight) for (const key of refusing.concat(silent ?? [])) await countDown(ctx, key);
  return isRight;
}
