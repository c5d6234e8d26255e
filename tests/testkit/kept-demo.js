// Writing the demo is slow, so `npm test` has the test that writes it on PostgreSQL keep a copy for
// the browser tests.

import { cp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { administer, newDatabaseName } from './postgres.js';

/** The setting that says where the copy goes, and the function that removes it. */
export function placeForDemo() {
  const database = newDatabaseName();
  const folder = join(tmpdir(), database);
  async function remove() {
    await administer(`drop database if exists ${database} with (force)`);
    await rm(folder, { recursive: true, force: true });
  }
  return { settings: { PARLEY_TEST_DEMO: JSON.stringify({ folder, database }) }, remove };
}

/** Copies a demo that is stopped, if the run has a place for it. */
export async function keepDemo({ PARLEY_DATA_DIR, DATABASE_URL }) {
  if (!process.env.PARLEY_TEST_DEMO) return;
  const { folder, database } = JSON.parse(process.env.PARLEY_TEST_DEMO);
  await cp(PARLEY_DATA_DIR, folder, { recursive: true });
  await administer(
    `create database ${database} template ${new URL(DATABASE_URL).pathname.slice(1)}`,
  );
}
