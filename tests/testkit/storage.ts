import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { noChores } from './no-chores';
import { administer, createDatabase } from './postgres';

const onPostgres = process.env.PARLEY_TEST_DATABASE === 'postgres';

/**
 * A data folder and an empty database, as the settings that name them. On PostgreSQL, the database
 * is a copy of the one that `template` names, if it is given. With `plansOnce`, a connection keeps
 * its first plan of a statement, where it would make five before it kept one.
 */
export async function createStorage({
  firstStart = false,
  template,
  plansOnce = false,
  isBuiltIn = !onPostgres,
} = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'parley-test-'));
  const settings = {
    PARLEY_DATA_DIR: folder,
    PORT: '0',
    PARLEY_RATE_LIMITS: 'off',
    // Tests skip days, in which nobody makes a request.
    PARLEY_IDLE_HOURS: '336',
    PARLEY_ADMIN_IDLE_HOURS: '336',
    ...noChores(),
  };

  const database = isBuiltIn ? null : await createDatabase(await template?.());
  if (database) {
    settings.DATABASE_URL = database.url;
    if (plansOnce) {
      await administer(`alter database ${database.name} set plan_cache_mode = force_generic_plan`);
    }
  } else if (!firstStart) {
    await cp(inject('emptyCluster'), join(folder, 'database'), { recursive: true });
  }

  async function remove() {
    await database?.drop();
    await rm(folder, { recursive: true, force: true });
  }
  return { folder, settings, remove };
}
