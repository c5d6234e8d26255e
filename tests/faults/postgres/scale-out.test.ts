import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import {
  defineChore,
  defineJob,
  hours,
  minutes,
  serviceContext,
  startWorker,
  subgraphUrlSetting,
} from '@parley/kit';
import { subgraphNames } from '@parley/schema';
import { sql } from 'drizzle-orm';
import postgres from 'postgres';
import { expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { Client } from '../../testkit/client';
import { lastingPorts } from '../../testkit/free-ports';
import { migratedTemplate } from '../../testkit/migrated-template';
import { startInProcess } from '../../testkit/parley';
import { administer } from '../../testkit/postgres';
import { runParley } from '../../testkit/processes';
import { draftReport, step } from '../../testkit/reports';
import { seededStorage, storageForTest } from '../../testkit/seeded-storage';
import { createTenant } from '../../testkit/tenant';

async function readiness({ url }) {
  const response = await fetch(`${url}/readyz`);
  return [response.status, await response.json()];
}

const withDraft = async (parley) => {
  const tenant = await createTenant(parley);
  return { tenant, id: await draftReport(tenant) };
};

test('a request keeps its id from the gateway to a replica and on to the workers', async () => {
  const { settings: stored, moveTo, tenant, id } = await seededStorage(withDraft);
  const [closed, ...ports] = await lastingPorts(3);
  const portOf = { accounts: ports[0], reports: ports[1] };
  const urls = subgraphNames.map((name) => [
    subgraphUrlSetting(name),
    [closed, portOf[name] ?? closed].map((port) => `http://127.0.0.1:${port}`).join(),
  ]);
  const settings = { ...stored, ...Object.fromEntries(urls), PARLEY_JOBS: 'off' };
  async function start(part) {
    const parley = await startInProcess({ ...settings, PORT: `${portOf[part] ?? 0}` }, { part });
    onTestFinished(parley.stop);
    return parley;
  }

  const gateway = await start('gateway');
  await expect
    .poll(() => readiness(gateway))
    .toEqual([503, { status: 'unavailable', failing: [...subgraphNames] }]);
  await start('accounts');
  const reports = await start('reports');
  await expect
    .poll(() => readiness(gateway))
    .toEqual([
      200,
      { status: 'degraded', failing: ['organizations', 'programs', 'payments', 'voc'] },
    ]);

  moveTo(gateway);
  const response = await tenant.researcher.post(...step('SUBMIT', id));
  expect(await response.json()).toEqual({ data: { reportSubmit: { id } } });
  const told = ({ logs }) =>
    logs.filter(({ requestId }) => requestId === response.headers.get('x-request-id'));
  await expect.poll(() => told(gateway).map(({ msg }) => msg)).toEqual(['Request']);
  expect(told(reports).map(({ msg }) => msg)).toEqual(['Call']);

  const unsequenced = () => reports.services.db.$count(sql`kit.events`, sql`sequence is null`);
  expect(await unsequenced()).toBeGreaterThan(0);
  const workers = await start('workers');
  await workers.jobsDone();
  expect(told(workers).map(({ job }) => job?.split('.')[0])).toEqual(
    expect.arrayContaining(['kit', 'accounts', 'organizations', 'voc']),
  );
  expect((await fetch(`${workers.url}/graphql`)).status).toBe(404);
});

test('a process that is told to stop says so, finishes an upload, and exits with 0', async () => {
  const { settings, tenant, id } = await seededStorage(withDraft);
  const parley = await runParley(['serve'], { ...settings, PARLEY_DRAIN_SECONDS: '8' }).ready();
  const upload = request(`${parley.url}/files/reports/${id}/attachments?name=poc.txt`, {
    method: 'POST',
    headers: { cookie: tenant.researcher.cookie, expect: '100-continue' },
  });
  upload.flushHeaders();
  await once(upload, 'continue');
  upload.write('the first half, ');

  const exited = parley.kill('SIGTERM');
  await expect.poll(() => readiness(parley)).toEqual([503, { status: 'stopping' }]);
  await expect.poll(() => fetch(`${parley.url}/healthz`).catch(() => 'closed')).toBe('closed');
  const [response] = await once(upload.end('and the rest'), 'response');
  expect([response.statusCode, await json(response)]).toEqual([201, { id: expect.any(String) }]);
  expect(await exited).toBe(0);
});

test('while its database is away a process says so, and afterwards it goes on', async () => {
  const { settings } = await storageForTest({ template: migratedTemplate });
  const parley = await startInProcess(settings);
  onTestFinished(parley.stop);
  const name = new URL(settings.DATABASE_URL).pathname.slice(1);
  const ask = () => new Client(parley).outcome('{ receiptKeys { id } }');

  await administer(`alter database ${name} allow_connections off`);
  await administer(
    `select pg_terminate_backend(pid) from pg_stat_activity where datname = '${name}'`,
  );
  await expect
    .poll(() => readiness(parley))
    .toEqual([503, { status: 'unavailable', failing: ['database'] }]);
  expect(await ask()).toBe('SERVICE_UNAVAILABLE');
  await administer(`alter database ${name} allow_connections on`);
  await expect.poll(() => readiness(parley)).toEqual([200, { status: 'ok' }]);
  expect(await ask()).toBe('OK');
});

test('of several processes, one runs each hourly chore', async () => {
  const { settings } = await storageForTest({ template: migratedTemplate });
  const parley = await startInProcess({
    ...settings,
    PARLEY_JOBS: 'off',
    PARLEY_CHORE_MINUTE: '41',
  });
  onTestFinished(parley.stop);

  // The workers' timers run at their own pace, from two seconds before a turn of the past.
  const turn = Math.floor(Date.now() / hours(1) - 1) * hours(1) + minutes(41);
  vi.setSystemTime(turn - 2_000);
  onTestFinished(() => vi.useRealTimers());
  let runs = 0;
  const chore = defineChore('countRuns', async () => void (runs += 1));
  const stops = [1, 2, 3].map(() => startWorker(parley.services, [chore]));
  const stopAll = () => Promise.all(stops.map((stop) => stop()));
  onTestFinished(stopAll);

  const scheduled = () => parley.logs.filter(({ msg }) => msg === 'Job done').length;
  await vi.waitUntil(async () => (await parley.services.db.$count(sql`kit.workers`)) === 3, 60_000);
  vi.setSystemTime(turn + 1_000);
  await expect.poll(scheduled, { timeout: 60_000 }).toBe(1);
  await stopAll();
  expect([runs, await parley.services.db.$count(sql`graphile_worker.jobs`)]).toEqual([1, 0]);
});

test('a job that a live worker locked and never saw is released, with its queue', async () => {
  const { settings } = await storageForTest({ template: migratedTemplate });
  const parley = await startInProcess({ ...settings, PARLEY_JOBS: 'off' });
  onTestFinished(parley.stop);
  const { db, transaction } = parley.services;
  let runs = 0;
  const job = defineJob('countRuns', z.null(), async () => void (runs += 1));
  onTestFinished(startWorker(parley.services, [job]));
  await expect.poll(() => db.$count(sql`kit.workers`)).toBe(1);

  await transaction(async () => {
    await job.enqueue(serviceContext(parley.services, null), null, { queue: 'one at a time' });
    for (const table of ['_private_jobs', '_private_job_queues']) {
      await db.execute(sql`update graphile_worker.${sql.raw(table)}
        set locked_by = (select id from kit.workers), locked_at = now() - interval '1 minute'`);
    }
  });
  await expect.poll(() => runs).toBe(1);
});

test('a job that fails after another has taken its place is not left as given up', async () => {
  const { settings } = await storageForTest({ template: migratedTemplate });
  const parley = await startInProcess({ ...settings, PARLEY_JOBS: 'off' });
  onTestFinished(parley.stop);
  const runs = [];
  const job = defineJob('replaceItself', z.number(), async (ctx, n) => {
    runs.push(n);
    if (n > 1) return;
    await job.enqueue(ctx, 2, { key: 'same' });
    throw new Error('The database went away.');
  });
  await job.enqueue(serviceContext(parley.services, null), 1, { key: 'same' });
  onTestFinished(startWorker(parley.services, [job]));

  await expect.poll(() => parley.services.db.$count(sql`graphile_worker.jobs`)).toBe(0);
  expect(runs).toEqual([1, 2]);
});

test('a keyed job is queued even if a worker takes its predecessor at that moment', async () => {
  const { settings } = await storageForTest({ template: migratedTemplate });
  const parley = await startInProcess({ ...settings, PARLEY_JOBS: 'off' });
  onTestFinished(parley.stop);
  const { db } = parley.services;
  const job = defineJob('deliver', z.string(), async () => {});
  const enqueue = (text) =>
    job.enqueue(serviceContext(parley.services, null), text, { key: 'one' });
  await enqueue('first');

  const worker = postgres(settings.DATABASE_URL);
  onTestFinished(() => worker.end());
  let second;
  await worker.begin(async (taking) => {
    await taking`update graphile_worker._private_jobs set locked_at = now(), locked_by = 'worker'`;
    second = enqueue('second');
    const isBlocked = sql`datname = current_database() and wait_event_type = 'Lock'`;
    await expect.poll(() => db.$count(sql`pg_stat_activity`, isBlocked)).toBe(1);
  });
  await second;
  expect(await db.$count(sql`graphile_worker.jobs`, sql`locked_at is null`)).toBe(1);
});
