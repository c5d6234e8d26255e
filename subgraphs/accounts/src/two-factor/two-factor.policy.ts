import type { Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { readSettings } from '../platform/read-settings';
import type { UserRow } from '../user/user.table';
import { secondFactors } from './two-factor.table';

export async function isTwoFactorMandatory(ctx: Context) {
  const { twoFactorMandatoryFrom } = await readSettings(ctx);
  return twoFactorMandatoryFrom !== null && twoFactorMandatoryFrom <= ctx.clock.now();
}

/** An identity provider answers for the second factor of its own users. */
export async function mustSetUpTwoFactor(ctx: Context, { id, issuer }: UserRow) {
  if (issuer !== null || !(await isTwoFactorMandatory(ctx))) return false;
  const isTheirs = and(eq(secondFactors.userId, id), eq(secondFactors.isEnabled, true));
  return (await ctx.db.$count(secondFactors, isTheirs)) === 0;
}
