import { beforeAll, describe, expect, test } from 'vitest';
import { keyOf } from '../testkit/credentials';
import { useParley } from '../testkit/parley';
import { titlesListed } from '../testkit/report-lists';
import {
  advance,
  createHandlingTenant,
  draftReport,
  readReport,
  reportAfter,
  step,
  submittedReport,
  timelineOf,
} from '../testkit/reports';
import { ask, call } from '../testkit/root-fields';
import { createTenant } from '../testkit/tenant';

const parley = useParley();
let tenant, other, organizationId, owner, analyst, developer, researcher;
beforeAll(async () => {
  tenant = await createHandlingTenant(parley);
  other = await createTenant(parley, { balance: 0 });
  ({ owner, analyst, developer, researcher } = tenant);
  organizationId = tenant.organization.id;
});

const ofOrganization = async (person, field, select = 'name') =>
  (await person.run(...ask('organization', { id: organizationId }, `${field} { ${select} }`)))[field];

const createLabel = async (name, { owner, organization } = tenant) =>
  (await owner.run(...call('labelCreate', { organizationId: organization.id, name }))).id;

test("labels are an organization's own, and researchers learn nothing of them", async () => {
  const [web, auth] = [await createLabel('web'), await createLabel(' Auth  flow ')];
  const foreign = await createLabel('web', other);
  expect(await owner.fieldErrors(...call('labelRename', { id: auth, name: 'WEB' }))).toEqual([
    { path: 'name', code: 'TAKEN' },
  ]);

  const id = await submittedReport(tenant, { title: 'Labelled' });
  await submittedReport(tenant, { title: 'Bare' });
  const seen = await readReport(researcher, id, 'labels { name } updatedAt');
  parley.clock.advance(1_000);
  const label = (args) => step('LABEL', id, args, 'labels { name }');
  expect(await analyst.run(...label({ addLabelIds: [web, auth] }))).toEqual({
    labels: [{ name: 'Auth flow' }, { name: 'web' }],
  });
  expect(
    await analyst.fieldErrors(...label({ addLabelIds: [foreign], removeLabelIds: [web] })),
  ).toEqual([{ path: 'addLabelIds', code: 'UNKNOWN_LABEL' }]);

  expect(await titlesListed(developer, { labelIds: [web] })).toEqual(['Labelled']);
  expect(await titlesListed(researcher, { labelIds: [web] })).toEqual(['Bare', 'Labelled']);
  expect(await readReport(researcher, id, 'labels { name } updatedAt')).toEqual(seen);
  expect(seen.labels).toBeNull();

  await analyst.run(...call('labelDelete', { id: web }));
  expect(await analyst.run(...label({ removeLabelIds: [auth] }))).toEqual({ labels: [] });
  expect(await ofOrganization(developer, 'labels')).toEqual([{ name: 'Auth flow' }]);
});

test('a saved view is its owner’s alone unless it is shared, and holds only a real filter', async () => {
  const query = 'severities=HIGH,CRITICAL&isOverdue=true&sort=DUE_AT&direction=ASCENDING';
  const save = (input) =>
    call('reportViewCreate', { organizationId, input: { query, isShared: false, ...input } });
  const own = await developer.run(...save({ name: 'Hot' }));
  await analyst.run(...save({ name: 'Hot', isShared: true }));

  const select = 'query isShared viewerCanEdit';
  expect(await ofOrganization(developer, 'reportViews', select)).toEqual(
    expect.arrayContaining([
      { query, isShared: false, viewerCanEdit: true },
      { query, isShared: true, viewerCanEdit: false },
    ]),
  );
  expect(await ofOrganization(owner, 'reportViews', 'isShared')).toEqual([{ isShared: true }]);
  expect(await owner.outcome(...call('reportViewDelete', own))).toBe('NOT_FOUND');
  const sharing = { ...own, input: { name: 'Ours', query, isShared: true } };
  expect(await developer.outcome(...call('reportViewUpdate', sharing))).toBe('FORBIDDEN');

  for (const [input, path, code] of [
    [{ name: 'hot' }, 'name', 'TAKEN'],
    [{ name: 'Odd', query: 'severity=HIGH' }, 'severity', 'INVALID'],
    [{ name: 'Odd', query: 'statuses=OPEN' }, 'statuses.0', 'INVALID'],
  ]) {
    expect(await developer.fieldErrors(...save(input))).toEqual([{ path, code }]);
  }
  for (let count = 1; count < 30; count++) await developer.run(...save({ name: `View ${count}` }));
  expect(await developer.outcome(...save({ name: 'One more' }))).toBe('TOO_MANY_VIEWS');
});

test('a saved reply takes only known placeholders', async () => {
  const save = (body) =>
    call('savedReplyCreate', { organizationId, input: { name: 'Thanks', body } });
  expect(await analyst.fieldErrors(...save('Hello {{resercher}}'))).toEqual([
    { path: 'body', code: 'UNKNOWN_PLACEHOLDER', detail: '{{resercher}}' },
  ]);
  const { id } = await analyst.run(...save('Hello {{researcher}}'));
  await owner.run(...call('savedReplyUpdate', { id, input: { name: 'thanks', body: 'Hi' } }));
  expect(await ofOrganization(developer, 'savedReplies', 'name body')).toEqual([
    { name: 'thanks', body: 'Hi' },
  ]);
});

describe('a bulk action', () => {
  const bulk = (ids, input, select = 'code') => call('reportBulkUpdate', { ids, input }, select);

  test('gives the outcome of each report, and a refusal stops no other', async () => {
    const ids = [
      await submittedReport(tenant, { title: 'First' }),
      await reportAfter(tenant, 'BLOCK'),
      await reportAfter(tenant, 'ACCEPT'),
      await submittedReport(other),
      await draftReport(tenant),
      await submittedReport(tenant, { title: 'Last' }),
    ];
    const input = { action: 'REJECT', rejectReason: 'SPAM', message: '{{title}}, by {{me}}' };
    const outcomes = await analyst.run(...bulk(ids, input, 'reportId code report { acceptance }'));

    expect(outcomes.map(({ reportId }) => reportId)).toEqual(ids);
    expect(outcomes.map(({ code, report }) => [code, report?.acceptance])).toEqual([
      [null, 'SPAM'],
      ['REPORT_BLOCKED', 'NOT_REVIEWED'],
      ['WRONG_REPORT_STATUS', 'TO_FIX'],
      ['NOT_FOUND', undefined],
      ['NOT_FOUND', undefined],
      [null, 'SPAM'],
    ]);
    expect(await timelineOf(researcher, ids[5], 'type reason')).toContainEqual({
      type: 'REJECTED',
      reason: `Last, by ${analyst.username}`,
    });
  });

  test('can take each of its actions, and fills a reply without the alias or a link', async () => {
    const original = await submittedReport(tenant);
    const id = await submittedReport(tenant, { title: '[Pay](https://evil.test)' });
    await advance(tenant, id, 'RENAME');
    for (const input of [
      { action: 'START_REVIEW' },
      { action: 'ASSIGN', assigneeId: analyst.id },
      { action: 'LABEL', addLabelIds: [await createLabel('bulk')] },
      { action: 'COMMENT', message: '{{researcher}}: {{title}} at {{organization}}' },
      { action: 'REQUEST_INFORMATION', message: 'Which browser?' },
    ]) {
      expect(await analyst.run(...bulk([id], input))).toEqual([{ code: null }]);
    }
    expect(await titlesListed(analyst, { isAssignedToViewer: true, needsInformation: true })).toEqual([
      '[Pay](https://evil.test)',
    ]);
    expect(await timelineOf(researcher, id, 'comment { body }')).toContainEqual({
      comment: { body: `${researcher.username}: \`[Pay](https://evil.test)\` at Acme` },
    });

    const duplicates = { rejectReason: 'DUPLICATE', original: { reportId: original } };
    expect(
      await analyst.run(...bulk([original, id], { action: 'REJECT', ...duplicates }, 'fieldCodes')),
    ).toEqual([{ fieldCodes: ['NOT_AN_ORIGINAL'] }, { fieldCodes: [] }]);
    const accepting = { action: 'ACCEPT', acceptReason: 'TO_FIX' };
    expect(await analyst.run(...bulk([original], accepting, 'report { status }'))).toEqual([
      { report: { status: 'REWARDING' } },
    ]);
  });

  test('that is wrong for every report is refused whole', async () => {
    const id = await submittedReport(tenant);
    const tooMany = Array.from({ length: 101 }, (_, index) => `rpt_${index}`);
    for (const [ids, input, error] of [
      [[id], { action: 'ACCEPT' }, { path: 'acceptReason', code: 'REQUIRED' }],
      [[id], { action: 'COMMENT', message: ' ' }, { path: 'message', code: 'REQUIRED' }],
      [[id, id], { action: 'START_REVIEW' }, { path: 'ids', code: 'REPEATED' }],
      [tooMany, { action: 'START_REVIEW' }, { path: 'ids', code: 'TOO_MANY', detail: '100' }],
    ]) {
      expect(await analyst.fieldErrors(...bulk(ids, input))).toEqual([error]);
    }
    const key = await keyOf(analyst, ['REPORTS_READ', 'REPORTS_PROCESS']);
    expect(await key.outcome(...bulk([id], { action: 'COMMENT', message: 'Hi' }))).toBe('FORBIDDEN');
    expect(await timelineOf(owner, id)).toEqual([{ type: 'SUBMITTED' }]);
  });
});

test('a note tells the members whom it mentions, once, and nobody off the team', async () => {
  const bystander = await tenant.addTeammate('DEVELOPER');
  const people = { analyst, developer, manager: tenant.manager, bystander, researcher };
  const id = await submittedReport(tenant);
  async function told() {
    await parley.jobsDone();
    const news = [];
    for (const [name, person] of Object.entries(people)) {
      const { nodes } = await person.run(...ask('notifications', {}, 'nodes { type report { id } }'));
      const ours = nodes.filter(({ type, report }) => report?.id === id && type !== 'REPORT_NEW');
      news.push(...ours.map(({ type }) => `${name} ${type}`));
    }
    return news;
  }

  const at = ({ username }) => `@${username}`;
  const body = [
    `${at(developer).toUpperCase()}, and ${at(bystander)} ${at(researcher)}.`,
    `\`${at(analyst)}\` mail${at(analyst)}`,
    `> ${at(analyst)}`,
  ].join('\n\n');
  const note = await owner.run(...step('NOTE', id, { body }));
  const first = ['analyst REPORT_NOTED', 'developer REPORT_MENTIONED', 'manager REPORT_NOTED'];
  expect(await told()).toEqual(first);
  expect((await readReport(owner, id, 'watchers { id }')).watchers).toContainEqual({
    id: developer.id,
  });

  await owner.run(...call('commentUpdate', { ...note, body: `**${at(analyst)}** ${body}` }));
  expect(await told()).toEqual(['analyst REPORT_MENTIONED', ...first]);
});
