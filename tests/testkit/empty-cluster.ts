import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';

/** Making a PGlite cluster takes seconds and copying one doesn't, so one is made for the whole run. */
export default async function setup({ provide }) {
  const folder = await mkdtemp(join(tmpdir(), 'parley-test-'));
  await (await PGlite.create(folder)).close();
  provide('emptyCluster', folder);
  return () => rm(folder, { recursive: true });
}
