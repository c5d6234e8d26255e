import type { Context } from '@parley/kit';
import { readSettings } from '../platform/read-settings';
import type { UserRow } from '../user/user.table';
import { findFactor } from './second-factor';

export async function isTwoFactorMandatory(ctx: Context) {
  const { twoFactorMandatoryFrom } = await readSettings(ctx);
  return twoFactorMandatoryFrom !== null && twoFactorMandatoryFrom <= ctx.clock.now();
}

/** A sister platform answers for its users' second factor. A customer's provider does not. */
export async function mustSetUpTwoFactor(ctx: Context, { id, issuer }: UserRow) {
  if (issuer !== null || !(await isTwoFactorMandatory(ctx))) return false;
  return !(await findFactor(ctx, id, 'ENABLED'));
}
