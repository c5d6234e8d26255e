import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { demoAccounts, demoPassword } from '@parley/schema';
import { expect, test } from 'vitest';
import { Client } from '../../testkit/client';
import * as api from '../../testkit/operations.gen';
import { runParley } from '../../testkit/processes';
import { submittedReport } from '../../testkit/reports';
import { storageForTest } from '../../testkit/seeded-storage';
import { euros } from '../../testkit/tenant';

const signIn = (server, username) => new Client(server).signIn(username, demoPassword);

async function submitToBounty(server) {
  const researcher = await signIn(server, 'researcher');
  const { nodes } = await researcher.run('{ programs { nodes { id type } } }');
  return submittedReport({ researcher, program: nodes.find(({ type }) => type === 'BUG_BOUNTY') });
}

test('the demo has its accounts, keeps its data through a kill, and can be reset', async () => {
  const { settings } = await storageForTest();
  let demo = await runParley(['demo'], settings).ready();
  expect(demo.printed()).toContain(demoPassword);
  for (const username of Object.keys(demoAccounts)) {
    expect(demo.printed()).toContain(`  ${username} `);
    await signIn(demo, username);
  }
  const owner = await signIn(demo, 'owner');
  const [organization] = (
    await owner.run('{ organizations { nodes { wallets { balance { amount } } } } }')
  ).nodes;
  expect(organization.wallets[0].balance.amount).toBeGreaterThanOrEqual(euros(50_000));
  const { nodes } = await owner.run('{ reports { nodes { reward { paidAt } } } }');
  const daysPaid = nodes.flatMap(({ reward }) => reward?.paidAt.slice(0, 10) ?? []);
  expect(new Set(daysPaid).size).toBe(daysPaid.length);
  expect(demo.logs.filter(({ level }) => level === 'error')).toEqual([]);

  const id = await submitToBounty(demo);
  const readAs = async (username) =>
    (await signIn(demo, username)).run(api.ReadReportDocument, { id });
  expect(await readAs('outsider')).toBeNull();
  expect(await readAs('newcomer')).toBeNull();

  const early = runParley(['audit', 'verify'], settings);
  expect(await early.exited).toBe(1);
  expect(early.printed()).toContain('Stop it, then try again');
  await demo.kill();
  expect(await runParley(['audit', 'verify'], settings).exited).toBe(0);
  demo = await runParley(['demo'], settings).ready();
  expect(await readAs('developer')).toMatchObject({ status: 'REVIEW_NEW' });

  expect(await demo.kill('SIGTERM')).toBe(0);
  demo = await runParley(['demo', '--reset'], settings).ready();
  expect(await readAs('developer')).toBeNull();
});

test('a first start that is killed, early or late, leaves nothing in the way', async () => {
  const { settings, folder } = await storageForTest({ firstStart: true });

  const early = runParley(['demo'], settings);
  await expect
    .poll(() => existsSync(join(folder, 'database.partial')), { timeout: 60_000 })
    .toBe(true);
  await early.kill();

  const late = runParley(['demo'], { ...settings, PARLEY_LOG_LEVEL: 'trace' });
  const hasReported = () =>
    late.logs.some(
      ({ statement }) =>
        statement?.includes('"reports"."comments"') && statement.startsWith('insert'),
    );
  await expect.poll(hasReported, { timeout: 60_000 }).toBe(true);
  await late.kill();

  const demo = await runParley(['demo'], settings).ready();
  const owner = await signIn(demo, 'owner');
  expect(await owner.run('{ organizations { totalCount } }')).toEqual({ totalCount: 1 });
  expect(await submitToBounty(demo)).toMatch(/^rpt_/);
});
