import type { Context } from '@parley/kit';
import { flagDefaults, flagKeys } from '@parley/schema';
import { flagSettings, type FlagSettingRow } from './flag.table';

/** The whole catalogue, with the default of each flag that no admin has set. */
export async function listFlagSettings({ db }: Context) {
  const saved = await db.select().from(flagSettings);
  return flagKeys.map(
    (key): FlagSettingRow =>
      saved.find((setting) => setting.key === key) ?? {
        key,
        state: flagDefaults[key] ? 'ON' : 'OFF',
        userIds: [],
        organizationNames: [],
      },
  );
}
