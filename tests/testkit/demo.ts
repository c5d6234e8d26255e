import { demoAccounts, demoPassword } from '@parley/schema';
import { expect } from 'vitest';
import { Client } from './client';
import { runParley } from './processes';
import { submittedReport } from './reports';
import { euros } from './tenant';

/** For a test that writes the whole demo while others run. */
export const slowStart = { timeout: 400_000 };

export const signIn = (server, username) => new Client(server).signIn(username, demoPassword);

export async function submitToBounty(server) {
  const researcher = await signIn(server, 'researcher');
  const { nodes } = await researcher.run('{ programs { nodes { id name } } }');
  const program = nodes.find(({ name }) => name === 'Maison Verte Shop');
  return submittedReport({ researcher, program });
}

/** What a demo that has just been written holds, on either database. */
export async function expectWholeDemo(demo) {
  expect(demo.printed()).toContain(demoPassword);
  for (const username of Object.keys(demoAccounts)) {
    expect(demo.printed()).toContain(`  ${username} `);
    await signIn(demo, username);
  }

  const owner = await signIn(demo, 'owner');
  const { nodes } = await owner.run(`{ organizations { nodes {
    wallets { balance { amount } }
    workspaceLinks { workspaceName isProtected }
    workspaceInvitations { id }
    voc { figures {
      total { reports { received researchers accepted duplicates toReview } spending { currency } }
      overTime { reports { received rewarded } }
    } }
  } } }`);
  expect(nodes).toHaveLength(1);
  const [{ wallets, workspaceLinks, workspaceInvitations, voc }] = nodes;
  expect(wallets[0].balance.amount).toBeGreaterThanOrEqual(euros(50_000));
  expect(workspaceLinks.map((link) => [link.workspaceName, link.isProtected]).sort()).toEqual([
    ['Fernwood Supply', false],
    ['Huerto Vivo', false],
    ['Racine Logistique', true],
  ]);
  expect(workspaceInvitations).toHaveLength(1);

  const { total, overTime } = voc.figures;
  expect(total.reports.received).toBeGreaterThanOrEqual(295);
  expect(total.reports.researchers).toBeGreaterThanOrEqual(28);
  expect(total.reports.accepted / total.reports.received).toBeCloseTo(0.48, 1);
  expect(total.reports.duplicates).toBeGreaterThan(30);
  expect(total.reports.toReview).toBeGreaterThan(5);
  expect(total.spending.map(({ currency }) => currency).sort()).toEqual(['EUR', 'USD']);
  // The first month and the present one may be only a few hours long.
  const wholeMonths = overTime.slice(1, -1).map(({ reports }) => reports);
  expect(wholeMonths.length).toBeGreaterThanOrEqual(16);
  expect(wholeMonths.filter(({ received, rewarded }) => !received || !rewarded)).toEqual([]);

  await expectQueue(owner);
  expect(demo.logs.filter(({ level }) => level === 'error')).toEqual([]);
}

async function expectQueue(owner) {
  for (const filter of [
    'isOverdue: true',
    'isDueSoon: true',
    'needsInformation: true',
    'acceptances: [SPAM]',
  ]) {
    const { totalCount } = await owner.run(`{ reports(filter: { ${filter} }) { totalCount } }`);
    expect(totalCount, filter).toBeGreaterThan(0);
  }

  for (const [search, best] of Object.entries({
    redeemed: { report: { title: expect.stringMatching(/^Un bon de réduction/) } },
    onload: {
      isLikely: true,
      report: { title: expect.stringMatching(/^Stored XSS in product reviews/) },
    },
  })) {
    const { nodes } =
      await owner.run(`{ reports(filter: { search: "${search}", group: TO_REVIEW }) {
      nodes { similarReports(first: 1) { isLikely report { title } } }
    } }`);
    expect(nodes).toMatchObject([{ similarReports: [best] }]);
  }
}

export async function expectVerified(settings) {
  for (const [subject, verdict] of [
    ['ledger', /\d{3} transfers .* all agree/],
    ['audit', /\d{4} entries .* all intact/],
  ] as const) {
    const verification = runParley([subject, 'verify'], settings);
    expect(await verification.exited).toBe(0);
    expect(verification.printed()).toMatch(verdict);
  }
}
