import { demoAccounts, demoPassword } from '@parley/schema';
import { expect, test } from 'vitest';
import { signIn, submitToBounty } from '../testkit/demo';
import * as api from '../testkit/operations.gen';
import { runParley } from '../testkit/processes';
import { storageForTest } from '../testkit/seeded-storage';
import { euros } from '../testkit/tenant';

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

  await demo.kill();
  demo = await runParley(['demo'], settings).ready();
  expect(await readAs('developer')).toMatchObject({ status: 'REVIEW_NEW' });

  expect(await demo.kill('SIGTERM')).toBe(0);
  demo = await runParley(['demo', '--reset'], settings).ready();
  expect(await readAs('developer')).toBeNull();
});
