import type { Context } from '@parley/kit';
import { flagDefaults, flagKeys, type FlagKey } from '@parley/schema';
import type { UserRow } from '../user/user.table';
import { flagContextOf, type FlagContext } from './flag-context';
import { flagSourcesOf } from './flag-sources';

/** A visitor is `null`. */
export async function isFlagOn(ctx: Context, key: FlagKey, user: UserRow | null) {
  return evaluate(ctx, key, await flagContextOf(ctx, user));
}

export async function readFlags(ctx: Context, user: UserRow | null) {
  const context = await flagContextOf(ctx, user);
  return Promise.all(
    flagKeys.map(async (key) => ({ key, isOn: await evaluate(ctx, key, context) })),
  );
}

async function evaluate(ctx: Context, key: FlagKey, context: FlagContext) {
  const { admins, remote } = flagSourcesOf(ctx);
  const fromService = await remote.get(key)?.read(ctx, context);
  if (fromService !== undefined) return fromService;

  const { value, errorCode } = await admins.getBooleanDetails(key, flagDefaults[key], context);
  // OpenFeature would hide a database error behind the default, which an admin may have overruled.
  if (errorCode) throw new Error(`The setting of ${key} could not be read: ${errorCode}.`);
  return value;
}
