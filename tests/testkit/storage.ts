import { randomUUID } from 'node:crypto';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { inject } from 'vitest';

const onPostgres = process.env.PARLEY_TEST_DATABASE === 'postgres';

async function administer(statement) {
  const server = postgres(process.env.PARLEY_TEST_DATABASE_URL, { onnotice: () => {} });
  await server.unsafe(statement);
  await server.end();
}

/** A data folder and an empty database, as the settings that name them. */
export async function createStorage({ firstStart = false } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'parley-test-'));
  const name = `parley_test_${randomUUID().replaceAll('-', '')}`;
  const settings = { PARLEY_DATA_DIR: folder, PORT: '0', PARLEY_RATE_LIMITS: 'off' };

  if (onPostgres) {
    await administer(`create database ${name}`);
    const url = new URL(process.env.PARLEY_TEST_DATABASE_URL);
    url.pathname = name;
    settings.DATABASE_URL = url.href;
  } else if (!firstStart) {
    await cp(inject('emptyCluster'), join(folder, 'database'), { recursive: true });
  }

  async function remove() {
    if (onPostgres) await administer(`drop database ${name} with (force)`);
    await rm(folder, { recursive: true, force: true });
  }
  return { folder, settings, remove };
}
