import { minutes, Refusal, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import type { UserRow } from '../user/user.table';
import { countDown, countUp, forgetOldTallies } from './tally';

export interface Target {
  /** What was typed. An account has two: its username and its address. */
  login: string;
  userId: string | undefined;
}

export const targetOf = (user: UserRow): Target => ({ login: user.usernameKey, userId: user.id });

/**
 * Makes a guess at an account's secret, unless that account or the caller's address has failed
 * too often. It counts as a failure until it proves right, so parallel guesses gain nothing.
 */
export async function limitGuessing(ctx: Context, target: Target, guess: () => Promise<boolean>) {
  if (!ctx.config.rateLimits) return guess();

  const login = `login:${target.login}`;
  const address = `address:${ctx.address ?? ''}`;
  const account = `account:${target.userId ?? target.login}`;
  const isOver = async (key: string) =>
    (await countUp(ctx, key, minutes(limits.failedSignInMinutes))) > limits.failedSignIns;

  await forgetOldTallies(ctx);
  const isAccountLocked = await ctx.transaction(async () => {
    if ((await isOver(login)) || (await isOver(address)))
      throw new Refusal('TOO_MANY_SIGN_IN_ATTEMPTS');
    return isOver(account);
  });

  // Locked through its other login, an account just fails: saying why would link the two.
  const isRight = (await guess()) && !isAccountLocked;
  if (isRight) for (const key of [login, address, account]) await countDown(ctx, key);
  return isRight;
}
