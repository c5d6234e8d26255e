import { days } from '@parley/kit';
import { monthIn } from '@parley/schema';
import { beforeAll, describe, expect, test } from 'vitest';
import { Client } from '../testkit/client';
import { everyFigure, everyOwnFigure, everyVocFigure } from '../testkit/figures';
import { useParley } from '../testkit/parley';
import { setClock } from '../testkit/people';
import { markAccount } from '../testkit/profiles';
import { admitToStrikeForce } from '../testkit/programs';
import { PauseProgramDocument } from '../testkit/programs.gen';
import { acceptedReport, advance, submittedReport, vectors } from '../testkit/reports';
import { call } from '../testkit/root-fields';
import { createPerson, createTenant, euros } from '../testkit/tenant';
import { analyticsPath, unzipTables } from '../testkit/workspaces';

const parley = useParley();
let tenant, owner;
beforeAll(async () => {
  await setClock(parley, '2027-01-31T22:30:00Z');
  tenant = await createTenant(parley);
  ({ owner } = tenant);
});

async function read(person, type, { id }, select) {
  await parley.jobsDone();
  return person.run(`{ ${type}(id: "${id}") { ${select} } }`);
}
const readOrganization = (select, person = owner) =>
  read(person, 'organization', tenant.organization, select);

test('an organization with no reports has zeros and nulls, in a query as large as any page asks', async () => {
  const copies = [1, 2].map((n) => `copy${n}: figures ${everyFigure('MONTH')}`);
  const { copy1, month, voc } = await readOrganization(
    `${copies.join()} month: figures(period: CURRENT_MONTH) ${everyFigure('DAY')} voc ${everyVocFigure('MONTH')}`,
  );
  const never = { count: 0, average: null, median: null, percentile90: null };
  const nothing = {
    reports: { received: 0, relevance: null, acceptanceRate: null, receivedBySeverity: { low: 0 } },
    times: { triage: never, payment: never, resolution: never },
    spending: [],
  };

  const empty = { total: nothing, overTime: [], topVulnerabilities: [], lastActivityAt: null };
  expect([copy1, voc.figures]).toMatchObject([empty, empty]);
  expect(month.overTime).toMatchObject(Array(31).fill(nothing));
  expect(
    (await tenant.researcher.run(`{ viewer { figures ${everyOwnFigure} } }`)).figures,
  ).toMatchObject({
    reports: nothing.reports,
    earnings: [],
    kudosByMonth: [],
  });
  expect(await owner.run('{ viewer { figures { programCount } } }')).toEqual({ figures: null });
});

test("a reward at 23:30 UTC on 31 January is February's, in the charts and the download", async () => {
  const id = await acceptedReport(tenant, { vulnerabilityType: 'OTHER' });
  await setClock(parley, '2027-01-31T23:30:00Z');
  await advance(tenant, id, 'REWARD');

  const { figures } = await readOrganization(
    'figures { overTime { span { from since } reports { received } spending { cost { amount } } } }',
  );
  expect(figures.overTime).toEqual([
    {
      span: { from: '2027-01-31', since: '2027-01-30T23:00:00.000Z' },
      reports: { received: 1 },
      spending: [],
    },
    {
      span: { from: '2027-02-01', since: '2027-01-31T23:00:00.000Z' },
      reports: { received: 0 },
      spending: [{ cost: { amount: euros(1_300) } }],
    },
  ]);

  const response = await owner.fetch(analyticsPath(tenant, { view: 'rewardsWallet' }));
  expect(response.headers.get('content-type')).toBe('application/zip');
  expect(response.headers.get('content-disposition')).toContain('rewards-wallet-2027-02-01.zip');
  expect((await unzipTables(response))['over-time.csv']).toEqual([
    ['From', 'To', 'Currency', 'Paid reports', 'Rewards', 'Missions', 'Fees', 'VAT', 'Cost'],
    ['2027-02-01', '2027-02-01', 'EUR', '1', '1000.00', '0.00', '250.00', '50.00', '1300.00'],
  ]);
});

test('a member of one asset counts nothing of another, until a role or a move gives it to them', async () => {
  const analyst = await tenant.addTeammate('SECURITY_ANALYST');
  const vdp = await tenant.addProgram('VDP', [analyst]);
  await acceptedReport({ ...tenant, program: vdp }, { vulnerabilityType: 'M4:2024' });
  await setClock(parley, '2027-02-02T12:00:00Z');
  await submittedReport(tenant);

  const figures = `figures ${everyFigure('DAY')}`;
  const theirs = () => readOrganization(figures, analyst);
  const [ofVdp, ofAll] = [
    await read(owner, 'program', vdp, figures),
    await readOrganization(figures),
  ];
  expect([ofVdp, ofAll].map((one) => one.figures.total.reports.received)).toEqual([1, 3]);
  expect(await theirs()).toEqual(ofVdp);
  expect((await analyst.fetch(analyticsPath(tenant))).status).toBe(403);

  const place = { programId: tenant.program.id, userId: analyst.id };
  const move = ({ assetId }) => call('programMove', { id: tenant.program.id, assetId });
  for (const [change, expected] of [
    [call('programRoleSet', { ...place, role: 'SECURITY_ANALYST' }), ofAll],
    [call('programRoleRemove', place), ofVdp],
    [move(vdp), ofAll],
    [move(tenant.program), ofVdp],
    [move(vdp), ofAll],
    [call('programRoleSet', { ...place, role: 'DEVELOPER' }), ofVdp],
  ]) {
    await owner.run(...change);
    const answer = await analyst.run(
      `{ organization(id: "${tenant.organization.id}") { ${figures} } }`,
    );
    expect(answer, change[0]).toEqual(expected);
  }
  await owner.run(PauseProgramDocument, vdp);
});

test("a program's budget is what it has yet to pay, beside what the wallet has left for all", async () => {
  const developer = await tenant.addTeammate('DEVELOPER');
  const [bounty, pentest] = [
    await tenant.addProgram('BUG_BOUNTY'),
    await tenant.addProgram('PENTEST'),
  ];
  const budget = 'budget { estimatedCost { amount } available { amount } }';
  const before = (await read(owner, 'program', bounty, budget)).budget;
  expect(before.estimatedCost.amount).toBe(0);

  for (const program of [bounty, pentest]) await tenant.invite(tenant.researcher, program);
  await acceptedReport({ ...tenant, program: bounty });
  await submittedReport({ ...tenant, program: bounty }, { cvssVector: vectors.LOW });
  const role = { programId: bounty.id, userId: developer.id, role: 'SECURITY_ANALYST' };
  await owner.run(...call('programRoleSet', role));

  // The fee and its VAT add 30% to the table's 1,000 and 100, and to the mission's 3,000.
  const estimatedCost = { amount: euros(1_430) };
  const available = { amount: before.available.amount - euros(1_430) };
  expect([
    await read(owner, 'program', bounty, budget),
    await read(developer, 'program', bounty, budget),
    await read(owner, 'program', pentest, budget),
  ]).toEqual([
    { budget: { estimatedCost, available } },
    { budget: { estimatedCost, available: null } },
    { budget: { estimatedCost: { amount: euros(3_900) }, available } },
  ]);
});

test.each([
  [{ from: '0001-01-01' }, 'from', 'DATE_TOO_EARLY', '1970'],
  [{ to: '1969-12-31' }, 'to', 'DATE_TOO_EARLY', '1970'],
  [{ from: '9999-12-31' }, 'from', 'IN_THE_FUTURE'],
  [{ from: '2026-02-30' }, 'from', 'INVALID_DATE'],
  [{ from: '2026-02-02', to: '2026-02-01' }, 'to', 'DATE_BEFORE'],
  [{ from: '2025-01-01', to: '2026-02-05' }, 'step', 'TOO_MANY_STEPS', '400'],
  [{ from: '2025-01-01', to: '2026-02-04' }],
  [{ to: '9999-12-31' }],
  [{ to: '2027-01-30' }],
])('a chart by day of %o is answered, or refused by name', async (filter, path, code, detail) => {
  const expected = path && [{ path, code, detail }];
  const chart = `query ($id: ID!, $filter: VocFilter) {
    organization(id: $id) { voc(filter: $filter) { figures { overTime(step: DAY) { reports { received } } } } }
  }`;
  expect(await owner.fieldErrors(chart, { id: tenant.organization.id, filter })).toEqual(expected);

  const response = await owner.fetch(analyticsPath(tenant, { ...filter, step: 'DAY' }));
  expect(response.ok ? undefined : (await response.json()).errors[0].extensions.fields).toEqual(
    expected,
  );
});

describe('rankings', () => {
  let vdp, visitor, first, tied, last;
  const shown = ({ nodes }) => nodes.map(({ rank, username }) => [rank, username]);
  const places = (...people) =>
    people.map((one) => [one === first ? 1 : one === last ? 4 : 2, one.username]);
  const page = '{ nodes { rank username } totalCount pageInfo { hasNextPage endCursor } }';

  // In a month of their own: 40 kudos, 20 twice, and 10. The first and one of the tied are private.
  beforeAll(async () => {
    await setClock(parley, parley.clock.now().getTime() + days(40), owner, tenant.researcher);
    vdp = await tenant.addProgram('VDP');
    const people = [];
    for (const severity of ['CRITICAL', 'HIGH', 'HIGH', 'MEDIUM']) {
      const researcher = await createPerson(parley, 'RESEARCHER');
      await acceptedReport({ owner, program: vdp, researcher }, { cvssVector: vectors[severity] });
      people.push(researcher);
    }
    [first, last] = [people[0], people[3]];
    tied = people.slice(1, 3).sort((one, other) => (one.username < other.username ? -1 : 1));
    for (const one of [tied[1], last])
      await one.run(...call('profileVisibilitySet', { isPublic: true }));
    visitor = new Client(parley);
  });

  const hallFor = async (person, args = 'first: 10', program = vdp) =>
    (await read(person, 'program', program, `hallOfFame(${args}) ${page}`)).hallOfFame;
  const publicHall = ({ id }) => visitor.run(`{ publicHallOfFame(programId: "${id}") ${page} }`);

  test('equal kudos share a rank, and a page can end between them', async () => {
    const one = await hallFor(owner, 'first: 2');
    const two = await hallFor(owner, `first: 2, after: "${one.pageInfo.endCursor}"`);
    expect([one, two].map(shown)).toEqual([places(first, tied[0]), places(tied[1], last)]);
    expect([one, two]).toMatchObject([
      { totalCount: 4, pageInfo: { hasNextPage: true } },
      { totalCount: 4, pageInfo: { hasNextPage: false } },
    ]);
    expect(await owner.fieldErrors('{ leaderboard(after: "1e99") { totalCount } }')).toEqual([
      { path: 'after', code: 'INVALID' },
    ]);
  });

  test('outside its team, a hall of fame names public profiles and the viewer, if it is on', async () => {
    expect(shown(await hallFor(tied[0]))).toEqual(places(...tied, last));
    const open = await publicHall(vdp);
    expect([shown(open), open.totalCount]).toEqual([places(tied[1], last), 2]);

    await owner.run(PauseProgramDocument, vdp);
    const discreet = await tenant.addProgram('VDP', [], { hasHallOfFame: false });
    expect(await hallFor(owner, undefined, discreet)).toMatchObject({ totalCount: 0 });
    expect(await hallFor(last, undefined, discreet)).toBeNull();
    for (const program of [vdp, discreet, tenant.program])
      expect(await publicHall(program)).toBeNull();
  });

  test('the leaderboard has the Strike Force, less those who are suspended', async () => {
    const board = async () =>
      shown(await owner.run(`{ leaderboard(period: CURRENT_MONTH) ${page} }`));
    for (const one of [first, last]) await admitToStrikeForce(parley, one);
    expect(await board()).toEqual([
      [1, first.username],
      [2, last.username],
    ]);
    const thisMonth = `from: "${monthIn('Europe/Paris', parley.clock.now())}-01"`;
    const inDays = async (days) => [
      (await owner.run(`{ leaderboard(${days}) { totalCount } }`)).totalCount,
      (await last.run(`{ viewer { ranking(${days}) { rank } } }`)).ranking,
    ];
    expect(await inDays(thisMonth)).toEqual([2, { rank: 2 }]);
    expect(await inDays('to: "2020-01-01"')).toEqual([0, null]);
    await markAccount(parley, first, 'suspended_at');
    expect(await board()).toEqual([[1, last.username]]);
  });
});
