import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inject } from 'vitest';
import { createDatabase } from './postgres';

const onPostgres = process.env.PARLEY_TEST_DATABASE === 'postgres';

/** A data folder and an empty database, as the settings that name them. */
export async function createStorage({ firstStart = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'parley-test-'));
  const settings = { PARLEY_DATA_DIR: folder, PORT: '0', PARLEY_RATE_LIMITS: 'off' };

  const database = onPostgres ? await createDatabase() : null;
  if (database) {
    settings.DATABASE_URL = database.url;
  } else if (!firstStart) {
    await cp(inject('emptyCluster'), join(folder, 'database'), { recursive: true });
  }

  async function remove() {
    await database?.drop();
    await rm(folder, { recursive: true, force: true });
  }
  return { folder, settings, remove };
}
