import type { Context } from '@parley/kit';
import { readSettings } from '../platform/read-settings';
import type { UserRow } from '../user/user.table';
import { findFactor } from './second-factor';

export async function isTwoFactorMandatory(ctx: Context) {
  const { twoFactorMandatoryFrom } = await readSettings(ctx);
  return twoFactorMandatoryFrom !== null && twoFactorMandatoryFrom <= ctx.clock.now();
}

/** An identity provider answers for the second factor of its own users. */
export async function mustSetUpTwoFactor(ctx: Context, { id, issuer }: UserRow) {
  if (issuer !== null || !(await isTwoFactorMandatory(ctx))) return false;
  return !(await findFactor(ctx, id, 'ENABLED'));
}
