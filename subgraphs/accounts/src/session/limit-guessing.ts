import { later, minutes, only, Refusal, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { and, eq, gt, lte, sql } from 'drizzle-orm';
import { signInFailures } from './session.table';
import { digest } from './token';

/**
 * Makes a guess at an account's secret, unless that account or the caller's address has failed
 * too often. It counts as a failure until it proves right, so parallel guesses gain nothing.
 */
export async function limitGuessing(ctx: Context, account: string, guess: () => Promise<boolean>) {
  if (!ctx.config.rateLimits) return guess();

  // Digests, because what people type as a login is sometimes their password.
  const keys = [`account:${account}`, `address:${ctx.address ?? ''}`].map(digest);
  await ctx.db.delete(signInFailures).where(lte(signInFailures.expiresAt, ctx.clock.now()));
  await ctx.transaction(async () => {
    for (const key of keys) {
      const failures = await countFailure(ctx, key);
      if (failures > limits.failedSignIns) throw new Refusal('TOO_MANY_SIGN_IN_ATTEMPTS');
    }
  });

  const isRight = await guess();
  if (isRight) for (const key of keys) await uncountFailure(ctx, key);
  return isRight;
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
