import { only, type Context } from '@parley/kit';
import { settings } from './settings.table';

type Settings = Omit<typeof settings.$inferSelect, 'id'>;

export async function readSettings({ db }: Context): Promise<Settings> {
  const [stored] = await db.select().from(settings);
  return stored ?? { approvesAutomatically: false, allowsPublicBugBounties: false };
}

export async function writeSettings(
  { db }: Context,
  { approvesAutomatically, allowsPublicBugBounties }: Settings,
) {
  const set = { approvesAutomatically, allowsPublicBugBounties };
  return only(
    await db
      .insert(settings)
      .values(set)
      .onConflictDoUpdate({ target: settings.id, set })
      .returning(),
  );
}
