import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import { checkedImport, csvOfRows, importStep, settledImport } from '../../testkit/imports';
import { runParley } from '../../testkit/processes';
import { seededStorage } from '../../testkit/seeded-storage';
import { createTenant } from '../../testkit/tenant';

test('a killed command shows nothing and can be run again, and a stopped server goes on', async () => {
  const { settings, moveTo, owner, program } = await seededStorage(createTenant);
  const sql = postgres(settings.DATABASE_URL, { onnotice: () => {} });
  onTestFinished(() => sql.end({ timeout: 0 }));
  const count = async (rows) => Number((await sql.unsafe(`select count(*) from ${rows}`))[0].count);

  await sql.unsafe(`
    create function wait() returns trigger language plpgsql as
      'begin perform pg_advisory_xact_lock(1); return new; end';
    create trigger wait before insert on reports.reports
      for each row when (new.title in ('Row 120', 'Row 320')) execute function wait()`);
  const holder = await sql.reserve();
  async function killedMidway(start) {
    await holder`select pg_advisory_lock(1)`;
    const process = await start();
    await expect
      .poll(() => count("pg_locks where locktype = 'advisory' and objid = 1 and not granted"))
      .toBe(1);
    await process.kill();
    await holder`select pg_advisory_unlock(1)`;
  }

  const file = join(settings.PARLEY_DATA_DIR, 'history.csv');
  await writeFile(file, csvOfRows(200));
  const command = (...flags) =>
    runParley(['import', file, '--program', program.id, ...flags], settings);
  async function lastLineOf(run) {
    return [await run.exited, run.printed().split('\n').at(-1)];
  }

  await killedMidway(command);
  expect([await count('reports.reports'), await count('published.report_facts')]).toEqual([100, 0]);
  expect(await lastLineOf(command('--dry-run'))).toEqual([
    0,
    'Would import 200 reports into Acme Shop.',
  ]);
  expect(await lastLineOf(command())).toEqual([0, 'Imported 200 reports into Acme Shop.']);

  let id;
  await killedMidway(async () => {
    const server = await runParley(['serve'], settings).ready();
    moveTo(server);
    ({ id } = await checkedImport(owner, program, csvOfRows(400)));
    await owner.run(...importStep('Start', id));
    return server;
  });
  expect(await count('published.report_facts')).toBe(200);

  // In place of the 20 seconds after which a silent worker's jobs are released.
  await sql`update graphile_worker._private_jobs set locked_at = null, locked_by = null`;
  moveTo(await runParley(['serve'], settings).ready());
  expect(await settledImport(owner, id)).toMatchObject({ status: 'DONE', importedCount: 200 });
  await expect
    .poll(() => Promise.all(['reports.reports', 'voc.reports'].map(count)))
    .toEqual([400, 400]);
});
