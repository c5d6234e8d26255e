import { subgraphs } from '@parley/gateway';
import { createLog, migrate, openDatabase, readConfig } from '@parley/kit';
import postgres from 'postgres';
import { inject } from 'vitest';
import { createDatabase } from './postgres';

/** The name of a migrated database to copy, which the first worker to ask makes for the run. */
export async function migratedTemplate() {
  const name = inject('template');
  const server = postgres(process.env.PARLEY_TEST_DATABASE_URL, { max: 1 });
  try {
    await server`select pg_advisory_lock(hashtext(${name}))`;
    const found = await server`select from pg_database where datname = ${name}`;
    if (found.length === 0)
      await server.unsafe(`alter database ${await migrated()} rename to ${name}`);
    return name;
  } finally {
    await server.end();
  }
}

async function migrated() {
  const { name, url, drop } = await createDatabase();
  const log = createLog('warn');
  const database = await openDatabase(readConfig({ DATABASE_URL: url }), log);
  try {
    await migrate(database, subgraphs, log).finally(database.closeDatabase);
  } catch (error) {
    await drop();
    throw error;
  }
  return name;
}
