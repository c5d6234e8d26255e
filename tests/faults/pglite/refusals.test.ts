import { writeInstallationFact } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { freePorts, runParley } from '../../testkit/processes';
import { seededStorage, storageForTest } from '../../testkit/seeded-storage';

/** What a start that must fail prints last. It is one message, with no stack. */
async function refusal(args, settings) {
  const parley = runParley(args, settings);
  expect(await parley.exited).toBe(1);
  expect(parley.printed()).not.toMatch(/^\s+at /m);
  return parley.printed();
}

test('every wrong setting is named at once, and no value is echoed', async () => {
  const settings = { PORT: '80a', PARLEY_RATE_LIMITS: 'no', PARLEY_SECRET: 'hunter2' };
  expect((await refusal(['serve'], settings)).split('\n')).toEqual([
    'PORT must be a number from 0 to 65535.',
    'PARLEY_SECRET must be at least 32 characters long.',
    'PARLEY_RATE_LIMITS must be on or off.',
  ]);
});

test('a database is refused under another secret than its own', async () => {
  const { settings } = await seededStorage(async () => ({}));
  expect(await refusal(['serve'], { ...settings, PARLEY_SECRET: 'x'.repeat(32) })).toContain(
    'encrypted with another key',
  );
});

test('the demo listens on loopback only', async () => {
  const { settings } = await storageForTest();
  expect(await refusal(['demo'], { ...settings, PARLEY_HOST: '0.0.0.0' })).toContain(
    'loopback only',
  );
});

test('separate processes need PostgreSQL, and one that answers', async () => {
  const { settings } = await storageForTest();
  expect(await refusal(['serve', 'reports'], settings)).toContain('set DATABASE_URL');

  const [port] = await freePorts(1);
  const DATABASE_URL = `postgres://parley:hunter2@127.0.0.1:${port}/parley`;
  expect(await refusal(['serve'], { ...settings, DATABASE_URL })).toBe(
    "The database of DATABASE_URL can't be reached: ECONNREFUSED.",
  );
});

test('a folder or a port in use is refused, and so is the demo on real data', async () => {
  const { settings } = await storageForTest();
  const first = await runParley(['serve'], settings).ready();
  expect(await refusal(['serve'], settings)).toContain('Another Parley is using');

  const elsewhere = { ...(await storageForTest()).settings, PORT: new URL(first.url).port };
  expect(await refusal(['serve'], elsewhere)).toContain('is in use');
  expect((await fetch(`${first.url}/readyz`)).status).toBe(200);

  await first.kill('SIGTERM');
  expect(await refusal(['demo', '--reset'], settings)).toContain('holds a real installation');
});

test("a real installation refuses the demo's database", async () => {
  const { settings } = await seededStorage(async ({ services }) =>
    writeInstallationFact(services, 'purpose', 'demo'),
  );
  expect(await refusal(['serve'], settings)).toContain('holds the demo');
});

test('a database from a later version is refused', async () => {
  const { settings } = await seededStorage(async ({ services }) => {
    await services.db.execute(sql`insert into reports.migrations values (999, 'later')`);
  });
  expect(await refusal(['serve'], settings)).toContain(
    "reports migrations that this Parley doesn't know",
  );
});
