import { expect, onTestFinished, test } from 'vitest';
import { createHost } from '../testkit/host';
import { mailFrom, subjectsFrom } from '../testkit/mail';
import { ListReportsDocument, SubmitReportDocument } from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { usePeople } from '../testkit/people';
import { ChangePlanDocument } from '../testkit/plans.gen';
import * as api from '../testkit/programs.gen';
import { draftReport, submittedReport } from '../testkit/reports';
import { euros } from '../testkit/tenant';

const parley = useParley();
const people = usePeople(parley, {
  owner: 'CUSTOMER',
  colleague: 'CUSTOMER',
  researcher: 'RESEARCHER',
  admin: 'ADMIN',
});

const newHost = (options) => createHost(parley, people.owner, options);
const read = (program) => people.owner.run(api.ReadProgramDocument, program);
const contentOf = async (program, reader = people.owner) =>
  (await reader.run(api.ReadContentDocument, program)).content;
const flawsOf = async (operation, variables) =>
  (await people.owner.fieldErrors(operation, variables))?.map(
    ({ path, code }) => `${path} ${code}`,
  ) ?? [];

/** Takes an update as far as a state. */
async function update(program, state, input = { mission: 'Pay nothing.' }, announcement = {}) {
  const { owner, admin } = people;
  const steps = {
    DRAFT: (version) => owner.run(api.EditUpdateDocument, { ...version, input }),
    IN_REVIEW: ({ id }) => owner.run(api.SubmitUpdateDocument, { id, ...announcement }),
    VALIDATED: (version) => admin.run(api.ApproveVersionDocument, version),
    PUBLISHED: (version) => owner.run(api.PublishUpdateDocument, version),
  };
  let version = await owner.run(api.DraftUpdateDocument, program);
  for (const [reached, step] of Object.entries(steps)) {
    version = await step(version);
    if (reached === state) return version;
  }
}

test('a draft can lack anything, and holds nothing that is wrong or foreign to its type', async () => {
  const [host, other] = [await newHost(), await newHost()];
  const create = (type, content) =>
    flawsOf(api.CreateProgramDocument, { assetId: host.asset.id, type, content });

  for (const [type, content, flaws] of [
    ['BUG_BOUNTY', {}, []],
    ['BUG_BOUNTY', { name: 'Café & 商店 2-0', lowReward: 9, mediumReward: 1 }, []],
    ['BUG_BOUNTY', { name: 'Shop <b>' }, ['name PROGRAM_NAME_CHARACTERS']],
    ['BUG_BOUNTY', { lowReward: 0 }, ['lowReward TOO_SMALL']],
    ['BUG_BOUNTY', { targets: ['acme.test, https://*.acme.test'] }, ['targets.1 WILDCARD_URL']],
    ['BUG_BOUNTY', { languages: ['tlh'] }, ['languages.0 INVALID']],
    ['BUG_BOUNTY', { description: 'x'.repeat(50_001) }, ['description TOO_LONG']],
    [
      'BUG_BOUNTY',
      { groupIds: [await other.groupId('STRIKE_FORCE', 'OPEN')] },
      ['groupIds INVALID'],
    ],
    ['BUG_BOUNTY', { vdpPolicy: 'Ours.' }, ['vdpPolicy NOT_FOR_THIS_TYPE']],
    ['PENTEST', { lowReward: 1 }, ['lowReward NOT_FOR_THIS_TYPE']],
    ['PENTEST', { checklistTemplateId: 'ckt_missing' }, ['checklistTemplateId INVALID']],
    ['VDP', { testAccounts: 'ada / lace' }, ['testAccounts NOT_FOR_THIS_TYPE']],
  ]) {
    expect(await create(type, content), Object.keys(content).join()).toEqual(flaws);
  }
});

test('an edit changes only what it names, and reads pasted targets', async () => {
  const { owner } = people;
  const program = await (
    await newHost()
  ).launch('BUG_BOUNTY', 'DRAFT', { testAccounts: 'ada / lace' });
  const before = await contentOf(program);
  const edit = async (revision, input) =>
    (await owner.run(api.EditProgramDocument, { id: program.id, revision, input })).currentVersion
      .revision;

  expect(await edit(1, { name: 'Acme Shop' })).toBe(1);
  expect(await edit(1, { name: ' New  name ', targets: ['- A.acme.test\r\n- *.acme.test'] })).toBe(
    2,
  );
  expect(await edit(2, { testAccounts: null })).toBe(3);
  expect(await contentOf(program)).toEqual({
    ...before,
    name: 'New name',
    targets: ['a.acme.test', '*.acme.test'],
    testAccounts: null,
  });
  expect((await read(program)).name).toBe('New name');
  expect(
    await owner.outcome(api.EditProgramDocument, {
      id: program.id,
      revision: 3,
      input: { targets: null },
    }),
  ).toBe('BAD_USER_INPUT');
});

test('a submission names all that is missing, or beyond the plan', async () => {
  const { owner } = people;
  const host = await newHost({ tier: 'PROJECT' });
  const blank = await owner.run(api.CreateProgramDocument, {
    assetId: host.asset.id,
    type: 'BUG_BOUNTY',
  });
  expect(await flawsOf(api.SubmitProgramDocument, blank)).toEqual(
    'name description targets groupIds lowReward mediumReward highReward criticalReward'
      .split(' ')
      .map((path) => `${path} REQUIRED`),
  );
  expect((await read(blank)).state).toBe('DRAFT');

  for (const [type, content, flaws] of [
    ['BUG_BOUNTY', { highReward: euros(1_000) }, ['criticalReward NOT_ASCENDING']],
    ['BUG_BOUNTY', { testAccounts: ' ' }, ['testAccounts REQUIRED']],
    ['BUG_BOUNTY', { monitoring: 'VPN' }, ['monitoring NEEDS_PERIMETERS']],
    [
      'BUG_BOUNTY',
      { monitoring: 'HYPERION' },
      ['monitoring NEEDS_PERIMETERS', 'monitoring NOT_IN_PLAN'],
    ],
    ['BUG_BOUNTY', { terms: 'Tell nobody.' }, ['terms NOT_IN_PLAN']],
    [
      'BUG_BOUNTY',
      { groupIds: [await host.groupId('ALL_RESEARCHERS', 'OPEN')] },
      ['groupIds PUBLIC_GROUP'],
    ],
    [
      'PENTEST',
      { groupIds: [await host.groupId('STRIKE_FORCE', 'OPEN')] },
      ['groupIds OPEN_GROUP'],
    ],
    ['VDP', { vdpPolicy: 'Ours.' }, ['vdpPolicy NOT_IN_PLAN']],
  ]) {
    expect(
      await flawsOf(api.SubmitProgramDocument, await host.launch(type, 'DRAFT', content)),
    ).toEqual(flaws);
  }
});

test('an admin refuses a program with a reason, and approves only the text that they read', async () => {
  const { owner, admin } = people;
  const program = await (await newHost()).launch('BUG_BOUNTY', 'REVIEW');
  const queued = async () =>
    (await admin.run(api.ListReviewsDocument)).nodes.find((one) => one.program.id === program.id);
  const decide = (operation, version) =>
    subjectsFrom(parley, () => admin.run(operation, version), [owner]);
  const edit = (revision, input) =>
    flawsOf(api.EditProgramDocument, { id: program.id, revision, input });

  const first = await queued();
  expect(await admin.fieldErrors(api.RefuseVersionDocument, { ...first, reason: ' ' })).toEqual([
    { path: 'reason', code: 'REQUIRED' },
  ]);
  expect(await decide(api.RefuseVersionDocument, first)).toEqual([['Acme Shop needs changes']]);
  expect(await read(program)).toMatchObject({
    state: 'DRAFT',
    currentVersion: { refusalReason: 'Name the targets.' },
  });
  expect(await queued()).toBeUndefined();

  expect(await edit(2, { currency: 'USD' })).toEqual([]);
  await owner.run(api.SubmitProgramDocument, program);
  expect(await admin.outcome(api.ApproveVersionDocument, first)).toBe('EDIT_CONFLICT');
  expect(await decide(api.ApproveVersionDocument, await queued())).toEqual([
    ['Acme Shop is approved'],
  ]);
  expect(await read(program)).toMatchObject({
    state: 'OFFLINE',
    currency: 'USD',
    currentVersion: { state: 'PUBLISHED', number: 1, refusalReason: null },
  });

  expect(await edit(4, { currency: 'EUR' })).toEqual(['currency FIXED_ON_APPROVAL']);
  expect(await edit(4, { targets: ['bank.test'] })).toEqual([]);
  expect(await owner.outcome(api.StartProgramDocument, program)).toBe('WRONG_PROGRAM_STATE');
  await owner.run(api.SubmitProgramDocument, program);
  expect((await queued()).changedFields).toEqual(['targets']);
});

test('with automatic approval, the team still starts a program and publishes an update', async () => {
  const { owner, admin } = people;
  await admin.run(api.SetProgramSettingsDocument, { approvesAutomatically: true });
  onTestFinished(() => admin.run(api.SetProgramSettingsDocument));
  const program = await (await newHost()).launch('BUG_BOUNTY', 'DRAFT');

  expect((await owner.run(api.SubmitProgramDocument, program)).state).toBe('OFFLINE');
  await owner.run(api.StartProgramDocument, program);
  expect((await update(program, 'IN_REVIEW')).state).toBe('VALIDATED');
});

// Where each action takes an update. Those that are left out must be refused.
test.each`
  state          | leads
  ${'DRAFT'}     | ${{ EDIT: 'DRAFT', SUBMIT: 'IN_REVIEW', ABANDON: null }}
  ${'IN_REVIEW'} | ${{ APPROVE: 'VALIDATED', REFUSE: 'DRAFT', ABANDON: null }}
  ${'VALIDATED'} | ${{ EDIT: 'DRAFT', PUBLISH: 'PUBLISHED', ABANDON: null }}
  ${'PUBLISHED'} | ${{}}
`('every action on an update that is $state', async ({ state, leads }) => {
  const { admin } = people;
  const operations = {
    EDIT: api.EditUpdateDocument,
    SUBMIT: api.SubmitUpdateDocument,
    APPROVE: api.ApproveVersionDocument,
    REFUSE: api.RefuseVersionDocument,
    PUBLISH: api.PublishUpdateDocument,
    ABANDON: api.AbandonUpdateDocument,
  };
  const take = (action, version) =>
    admin.outcome(operations[action], { ...version, input: { mission: 'Read the orders.' } });
  const program = await (await newHost()).launch('BUG_BOUNTY');

  let version = await update(program, state);
  expect((await admin.run(api.ReadVersionDocument, version)).viewerActions).toEqual(
    Object.keys(leads),
  );
  for (const action of Object.keys(operations).filter((one) => !(one in leads))) {
    expect(await take(action, version), action).toBe('WRONG_VERSION_STATE');
  }

  for (const [action, next] of Object.entries(leads)) {
    version ??= await update(program, state, { mission: action });
    expect(await take(action, version), action).toBe('OK');
    expect((await admin.run(api.ReadVersionDocument, version))?.state ?? null, action).toBe(next);
    await take('ABANDON', version);
    version = undefined;
  }
});

test('the first version of a program is not an update', async () => {
  const { owner } = people;
  const { currentVersion } = await read(await (await newHost()).launch('BUG_BOUNTY', 'DRAFT'));
  for (const operation of [
    api.EditUpdateDocument,
    api.SubmitUpdateDocument,
    api.AbandonUpdateDocument,
  ]) {
    expect(await owner.outcome(operation, { ...currentVersion, input: {} })).toBe(
      'WRONG_VERSION_STATE',
    );
  }
});

test('an update is one at a time, changes something, is complete, and ends with its program', async () => {
  const { owner, admin } = people;
  const program = await (await newHost()).launch('BUG_BOUNTY', 'PAUSED');
  const draft = () => owner.outcome(api.DraftUpdateDocument, program);
  expect((await Promise.all([draft(), draft()])).sort()).toEqual(['OK', 'PROGRAM_UPDATE_PENDING']);

  let version = (await read(program)).nextVersion;
  expect(await owner.outcome(api.SubmitUpdateDocument, version)).toBe('UPDATE_CHANGES_NOTHING');
  version = await owner.run(api.EditUpdateDocument, { ...version, input: { targets: [] } });
  expect(await flawsOf(api.SubmitUpdateDocument, version)).toEqual(['targets REQUIRED']);
  await owner.run(api.EditUpdateDocument, { ...version, input: { targets: ['new.acme.test'] } });
  expect(
    await flawsOf(api.SubmitUpdateDocument, { ...version, notifiesResearchers: true }),
  ).toEqual(['changelog REQUIRED']);

  await owner.run(api.SubmitUpdateDocument, version);
  expect(
    await subjectsFrom(parley, () => admin.run(api.RefuseVersionDocument, version), [owner]),
  ).toEqual([['The update of Acme Shop needs changes']]);
  await owner.run(api.SubmitUpdateDocument, version);
  expect((await read(program)).state).toBe('OFFLINE');
  await owner.run(api.ArchiveProgramDocument, program);
  expect(await admin.run(api.ReadVersionDocument, version)).toBeNull();
});

test('an update takes effect once published, is announced as asked, and changes no earlier report', async () => {
  const { owner, researcher } = people;
  const host = await newHost();
  const program = await host.launch('BUG_BOUNTY');
  await host.invite(researcher, program);
  const publish = async (version) =>
    (await mailFrom(parley, () => owner.run(api.PublishUpdateDocument, version), [researcher]))[0];

  const raise = await update(
    program,
    'VALIDATED',
    { criticalReward: euros(2_000), targets: ['new.acme.test'] },
    { changelog: 'Twice the reward.', isInChangelog: true },
  );
  expect((await contentOf(program, researcher)).targets).toEqual(['shop.acme.test']);
  const early = await submittedReport({ researcher, program });
  const late = await draftReport({ researcher, program });
  expect(await publish(raise)).toEqual([]);
  expect((await contentOf(program, researcher)).targets).toEqual(['new.acme.test']);
  await researcher.run(SubmitReportDocument, { id: late });

  const { nodes } = await owner.run(ListReportsDocument, { filter: { programId: program.id } });
  expect(
    Object.fromEntries(nodes.map(({ id, estimatedReward }) => [id, estimatedReward.amount])),
  ).toEqual({ [early]: euros(1_000), [late]: euros(2_000) });

  const notice = await update(
    program,
    'VALIDATED',
    { description: 'Be quick.' },
    { changelog: 'New rules.\nPlease read them.', notifiesResearchers: true },
  );
  expect(await publish(notice)).toMatchObject([
    {
      subject: 'Acme Shop has been updated',
      paragraphs: expect.arrayContaining(['New rules.', 'Please read them.']),
    },
  ]);
  expect(await researcher.run(api.ReadHistoryDocument, program)).toEqual({
    versions: null,
    changelog: {
      nodes: [
        { number: 2, changelog: 'Twice the reward.', changedFields: ['targets', 'criticalReward'] },
      ],
    },
  });
  expect(await read(program)).toMatchObject({
    state: 'ONLINE',
    currentVersion: { number: 3 },
    nextVersion: null,
  });
});

test('a started pentest or VDP is edited in place, stays complete, and keeps each state', async () => {
  const host = await newHost();
  for (const [type, stage, state] of [
    ['PENTEST', 'PAUSED', 'OFFLINE'],
    ['VDP', 'ONLINE', 'ONLINE'],
  ]) {
    const { id } = await host.launch(type, stage);
    expect(await flawsOf(api.EditProgramDocument, { id, input: { description: '' } })).toEqual([
      'description REQUIRED',
    ]);
    expect(
      await people.owner.run(api.EditProgramDocument, { id, input: { description: 'Be quick.' } }),
    ).toMatchObject({ state });
    expect((await people.owner.run(api.ReadHistoryDocument, { id })).versions.nodes).toEqual([
      { number: 2, isCurrent: true, content: { description: 'Be quick.' } },
      { number: 1, isCurrent: false, content: { description: 'Be gentle.' } },
    ]);
  }
});

test('after a downgrade, published terms stay and only new ones are refused', async () => {
  const host = await newHost();
  const { id } = await host.launch('VDP', 'ONLINE', { terms: 'Tell nobody.' });
  await people.admin.run(ChangePlanDocument, {
    id: host.organization.id,
    input: { tier: 'PROJECT', package: 'VDP' },
  });
  expect(await flawsOf(api.EditProgramDocument, { id, input: { terms: 'Tell us.' } })).toEqual([
    'terms NOT_IN_PLAN',
  ]);
  expect(
    await flawsOf(api.EditProgramDocument, { id, input: { mission: 'Look around.' } }),
  ).toEqual([]);
});

test('an admin edits a program in any state, which stays as it is', async () => {
  const host = await newHost();
  for (const [stage, state] of Object.entries({
    DRAFT: 'DRAFT',
    REVIEW: 'REVIEW',
    APPROVED: 'OFFLINE',
    ONLINE: 'ONLINE',
    ARCHIVED: 'ARCHIVED',
  })) {
    const { id } = await host.launch('BUG_BOUNTY', stage);
    const { revision } = (await read({ id })).currentVersion;
    expect(
      await people.admin.run(api.EditProgramDocument, { id, revision, input: { name: 'Mended' } }),
    ).toEqual({ id, state, currentVersion: { revision: revision + 1 } });
  }
});

test('of two editors who read the same text, the second is told', async () => {
  const { owner, colleague, admin } = people;
  const host = await newHost({ team: [[colleague, 'ASSET_MANAGER']] });
  const bounty = await host.launch('BUG_BOUNTY');
  async function first(type, stage) {
    const { id, currentVersion } = await read(await host.launch(type, stage));
    return { id, revision: currentVersion.revision };
  }

  for (const [operation, text] of [
    [api.EditProgramDocument, await first('BUG_BOUNTY', 'DRAFT')],
    [api.EditProgramDocument, await first('BUG_BOUNTY', 'APPROVED')],
    [api.EditProgramDocument, await first('VDP', 'ONLINE')],
    [api.EditUpdateDocument, await update(bounty, 'DRAFT')],
  ]) {
    const editors = [owner, colleague];
    const outcomes = await Promise.all(
      editors.map((editor) =>
        editor.outcome(operation, { ...text, input: { description: editor.id } }),
      ),
    );
    expect(outcomes.toSorted()).toEqual(['EDIT_CONFLICT', 'OK']);
    if (operation === api.EditProgramDocument)
      expect((await contentOf(text)).description).toBe(editors[outcomes.indexOf('OK')].id);
  }

  // Publishing the update would undo this edit without a word.
  expect(
    await admin.outcome(api.EditProgramDocument, { id: bounty.id, input: { name: 'Mended' } }),
  ).toBe('PROGRAM_UPDATE_PENDING');
});
