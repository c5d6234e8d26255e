import postgres from 'postgres';
import { expect, onTestFinished, test } from 'vitest';
import * as api from '../../testkit/operations.gen';
import { runParley } from '../../testkit/processes';
import { acceptedReport, balances } from '../../testkit/reports';
import { seededStorage } from '../../testkit/seeded-storage';
import { createTenant, euros } from '../../testkit/tenant';

/** A server whose one reward is stuck before its payment, behind a lock that the test holds. */
async function stuckReward() {
  const { settings, moveTo, tenant, id } = await seededStorage(async (parley) => {
    const tenant = await createTenant(parley);
    return { tenant, id: await acceptedReport(tenant) };
  });
  const sql = postgres(settings.DATABASE_URL, { onnotice: () => {} });
  onTestFinished(() => sql.end({ timeout: 0 }));

  async function holdRowsOf(table) {
    const connection = await sql.reserve();
    await connection.unsafe(`begin; select from ${table} for no key update`);
    return () => connection.unsafe('rollback');
  }
  const count = async (rows) => Number((await sql.unsafe(`select count(*) from ${rows}`))[0].count);
  const reward = () =>
    tenant.owner.run(api.RewardReportDocument, { id, amount: euros(1_000), key: 'k' });
  const read = () => tenant.owner.run(api.ReadReportDocument, { id });

  const releaseLedger = await holdRowsOf('payments.accounts');
  const server = await runParley(['serve'], settings).ready();
  moveTo(server);
  reward().catch(() => 'The answer is lost with the server.');
  await expect.poll(() => count('reports.reward_attempts')).toBe(1);

  async function restartAndExpectPaidOnce() {
    moveTo(await runParley(['serve'], settings).ready());
    await expect
      .poll(async () => (await read()).status, { timeout: 60_000, interval: 250 })
      .toBe('REMEDIATION_NEW');

    expect(await reward()).toMatchObject({ status: 'REMEDIATION_NEW' });
    expect(await balances(tenant)).toEqual({
      organization: euros(48_700),
      researcher: euros(1_000),
    });
    expect((await read()).timeline.nodes.filter(({ type }) => type === 'REWARDED')).toHaveLength(1);
  }

  return { tenant, id, server, count, holdRowsOf, releaseLedger, restartAndExpectPaidOnce };
}

test('killed before the money moved, a reward is completed by the restart', async () => {
  const { tenant, id, server, count, releaseLedger, restartAndExpectPaidOnce } =
    await stuckReward();
  const another = { id, amount: euros(1_000), key: 'other' };
  expect(await tenant.owner.outcome(api.RewardReportDocument, another)).toBe('REWARD_IN_PROGRESS');

  await server.kill();
  await releaseLedger();
  expect(await count('payments.payments')).toBe(0);
  await restartAndExpectPaidOnce();
});

test('killed after the money moved, a reward is completed without moving it again', async () => {
  const { server, count, holdRowsOf, releaseLedger, restartAndExpectPaidOnce } =
    await stuckReward();
  const releaseReport = await holdRowsOf('reports.reports');
  await releaseLedger();
  await expect.poll(() => count('payments.payments')).toBe(1);

  await server.kill();
  await releaseReport();
  expect(await count(`reports.reports where status = 'REWARDING'`)).toBe(1);
  await restartAndExpectPaidOnce();
});

test("killed while its recovery job runs, the dead worker's job is released and completes it", async () => {
  const { server, count, releaseLedger, restartAndExpectPaidOnce } = await stuckReward();
  await expect.poll(() => count('graphile_worker.jobs where locked_at is not null')).toBe(1);

  await server.kill();
  await releaseLedger();
  await restartAndExpectPaidOnce();
});
