import { later, minutes, only, Refusal, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { and, eq, gt, inArray, lte, sql } from 'drizzle-orm';
import { digest } from '../token';
import { signInFailures } from './session.table';

interface Target {
  /** What was typed. An account has two: its username and its address. */
  login: string;
  userId: string | undefined;
}

/**
 * Makes a guess at an account's secret, unless that account or the caller's address has failed
 * too often. It counts as a failure until it proves right, so parallel guesses gain nothing.
 */
export async function limitGuessing(ctx: Context, target: Target, guess: () => Promise<boolean>) {
  if (!ctx.config.rateLimits) return guess();

  // Digests, because what people type as a login is sometimes their password.
  const login = digest(`login:${target.login}`);
  const address = digest(`address:${ctx.address ?? ''}`);
  const account = digest(`account:${target.userId ?? target.login}`);
  const isOver = async (key: string) => (await countFailure(ctx, key)) > limits.failedSignIns;

  await forgetOldFailures(ctx);
  const isAccountLocked = await ctx.transaction(async () => {
    if ((await isOver(login)) || (await isOver(address)))
      throw new Refusal('TOO_MANY_SIGN_IN_ATTEMPTS');
    return isOver(account);
  });

  // Locked through its other login, an account just fails: saying why would link the two.
  const isRight = (await guess()) && !isAccountLocked;
  if (isRight) for (const key of [login, address, account]) await uncountFailure(ctx, key);
  return isRight;
}

async function forgetOldFailures({ db, clock }: Context) {
  const expired = db
    .select({ key: signInFailures.key })
    .from(signInFailures)
    .where(lte(signInFailures.expiresAt, clock.now()))
    .for('update', { skipLocked: true });
  await db.delete(signInFailures).where(inArray(signInFailures.key, expired));
}

async function countFailure({ db, clock }: Context, key: string) {
  const expiresAt = later(clock.now(), minutes(limits.failedSignInMinutes));
  const counted = await db
    .insert(signInFailures)
    .values({ key, count: 1, expiresAt })
    .onConflictDoUpdate({
      target: signInFailures.key,
      set: { count: sql`${signInFailures.count} + 1` },
    })
    .returning();
  return only(counted).count;
}

async function uncountFailure({ db }: Context, key: string) {
  await db
    .update(signInFailures)
    .set({ count: sql`${signInFailures.count} - 1` })
    .where(and(eq(signInFailures.key, key), gt(signInFailures.count, 0)));
}
