import { sql } from 'drizzle-orm';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { makeArchive, openArchive } from '../testkit/archives';
import * as api from '../testkit/checklists.gen';
import { SetFlagDocument } from '../testkit/console.gen';
import { createHost } from '../testkit/host';
import { useParley } from '../testkit/parley';
import { usePeople } from '../testkit/people';
import * as programs from '../testkit/programs.gen';
import { draftReport, submittedReport } from '../testkit/reports';

const parley = useParley();
const people = usePeople(parley, {
  owner: 'CUSTOMER',
  ada: 'RESEARCHER',
  bob: 'RESEARCHER',
  admin: 'ADMIN',
});

const outline = ['Sessions', '  Cookies', '    Flags', '    Scope', '  Sign-out', 'Uploads'].join(
  '\n',
);
let template;
beforeAll(async () => {
  template = await people.admin.run(api.CreateTemplateDocument, { outline });
});

const read = (viewer, pentest) => viewer.run(api.ReadChecklistDocument, pentest);
const tasksOf = async (viewer, pentest) =>
  (await read(viewer, pentest)).items.filter(({ isTask }) => isTask);
const exportAs = (viewer, { id }) => viewer.fetch(`/files/programs/${id}/checklist`);

async function launch(stage = 'ONLINE', checklistTemplateId = template.id) {
  const host = await createHost(parley, people.owner);
  return { host, pentest: await host.launch('PENTEST', stage, { checklistTemplateId }) };
}

/** A pentest that Ada has accepted, and its four tasks. */
async function startWork() {
  const { host, pentest } = await launch();
  const invitation = await host.invite(people.ada, pentest);
  return { host, pentest, invitation, tasks: await tasksOf(people.ada, pentest) };
}

test('every installation has the WSTG template, with 113 tasks in 12 sections', async () => {
  const { nodes } = await people.owner.run(api.ListTemplatesDocument);
  const wstg = nodes.find(({ title }) => title === 'OWASP Web Security Testing Guide');
  expect(wstg.taskCount).toBe(113);

  const { items, progress } = await read(people.owner, (await launch('APPROVED', wstg.id)).pentest);
  expect(progress).toEqual({ total: 113, done: 0, failed: 0 });
  expect(items.filter(({ isTask }) => !isTask).map(({ depth }) => depth)).toEqual(
    Array(12).fill(0),
  );
});

test('a checklist is a copy of its template, which admins edit in turn and retire', async () => {
  const { owner, admin } = people;
  const own = await admin.run(api.CreateTemplateDocument, { outline });
  const { host, pentest } = await launch('ONLINE', own.id);

  const edit = () => admin.outcome(api.UpdateTemplateDocument, { ...own, outline: 'Only this' });
  expect((await Promise.all([edit(), edit()])).sort()).toEqual(['EDIT_CONFLICT', 'OK']);
  await admin.run(api.RetireTemplateDocument, own);
  expect(await owner.run(api.ReadTemplateDocument, own)).toMatchObject({
    taskCount: 1,
    isRetired: true,
  });
  expect((await owner.run(api.ListTemplatesDocument)).nodes.map(({ id }) => id)).not.toContain(
    own.id,
  );
  const content = { checklistTemplateId: own.id };
  expect(
    await owner.outcome(programs.CreateProgramDocument, {
      assetId: host.asset.id,
      type: 'PENTEST',
      content,
    }),
  ).toBe('BAD_USER_INPUT');

  await owner.run(programs.EditProgramDocument, { id: pentest.id, input: { mission: 'Sign in.' } });
  expect(
    (await read(owner, pentest)).items.map(({ title, depth, isTask }) => [title, depth, isTask]),
  ).toEqual([
    ['Sessions', 0, false],
    ['Cookies', 1, false],
    ['Flags', 2, true],
    ['Scope', 2, true],
    ['Sign-out', 1, true],
    ['Uploads', 0, true],
  ]);
  expect(await admin.fieldErrors(api.CreateTemplateDocument, { outline: '\n \n' })).toEqual([
    { path: 'outline', code: 'REQUIRED' },
  ]);
});

test('it shows once its pentest is approved, and its template is fixed at the start', async () => {
  const { owner, admin } = people;
  const { pentest } = await launch('APPROVED', 'ckt_wstg');
  const choose = (revision, checklistTemplateId) =>
    owner.fieldErrors(programs.EditProgramDocument, {
      id: pentest.id,
      revision,
      input: { checklistTemplateId },
    });

  expect(await choose(2, template.id)).toBeUndefined();
  expect(await read(owner, pentest)).toBeNull();
  await owner.run(programs.SubmitProgramDocument, pentest);
  expect(await read(owner, pentest)).toBeNull();
  await admin.run(
    programs.ApproveVersionDocument,
    (await owner.run(programs.ReadProgramDocument, pentest)).currentVersion,
  );
  expect((await read(owner, pentest)).progress.total).toBe(4);

  await owner.run(programs.StartProgramDocument, pentest);
  for (const other of ['ckt_wstg', null]) {
    expect(await choose(4, other)).toEqual([
      { path: 'checklistTemplateId', code: 'FIXED_ON_START' },
    ]);
  }
});

const operations = {
  SAVE: api.SaveTaskDocument,
  FINISH: api.FinishTaskDocument,
  SKIP: api.SkipTaskDocument,
  REOPEN: api.ReopenTaskDocument,
};
const work = (task, action, changes, by = people.ada) =>
  by.run(operations[action], { id: task.id, revision: task.revision, ...changes });

/** The status and result that an action gives, or its refusal. */
async function resultOf(task, action, changes, by = people.ada) {
  const { data, errors } = await by.attempt(operations[action], {
    id: task.id,
    revision: task.revision,
    ...changes,
  });
  if (errors) return errors[0].extensions.code;
  const [{ status, result }] = Object.values(data);
  return `${status} ${result}`;
}

const wrong = 'WRONG_TASK_STATUS';
test.each`
  status           | step        | isPaused | SAVE                    | FINISH           | SKIP                     | REOPEN
  ${'TODO'}        | ${null}     | ${false} | ${'IN_PROGRESS PASSED'} | ${'DONE PASSED'} | ${'DONE NOT_APPLICABLE'} | ${wrong}
  ${'IN_PROGRESS'} | ${'SAVE'}   | ${false} | ${'IN_PROGRESS PASSED'} | ${'DONE PASSED'} | ${'DONE NOT_APPLICABLE'} | ${wrong}
  ${'IN_PROGRESS'} | ${'SAVE'}   | ${true}  | ${'IN_PROGRESS PASSED'} | ${'DONE PASSED'} | ${'DONE NOT_APPLICABLE'} | ${wrong}
  ${'DONE'}        | ${'FINISH'} | ${false} | ${wrong}                | ${wrong}         | ${wrong}                 | ${'TODO null'}
  ${'DONE'}        | ${'FINISH'} | ${true}  | ${wrong}                | ${wrong}         | ${wrong}                 | ${'TASK_LOCKED'}
`(
  'every action on a task that is $status (paused: $isPaused)',
  async ({ status, step, isPaused, ...expected }) => {
    const { pentest, tasks } = await startWork();
    if (isPaused) await people.owner.run(programs.PauseProgramDocument, pentest);

    const results = {};
    for (const [index, action] of Object.keys(operations).entries()) {
      const task = step ? await work(tasks[index], step, { result: 'FAILED' }) : tasks[index];
      results[action] = await resultOf(task, action, { result: 'PASSED' });
      expect([task.status, task.viewerActions.includes(action)]).toEqual([
        status,
        expected[action].includes(' '),
      ]);
    }
    expect(results).toEqual(expected);
  },
);

test('a task needs a result to be done, and keeps it on reopening only with a proof or a report', async () => {
  const { pentest, tasks } = await startWork();
  const reportId = await submittedReport({ researcher: people.ada, program: pentest });
  expect(await resultOf(tasks[0], 'FINISH', { proof: 'Tried.' })).toBe('BAD_USER_INPUT');
  expect(await resultOf((await read(people.ada, pentest)).items[0], 'SKIP')).toBe(wrong);

  const results = [];
  for (const [index, shown] of [
    { proof: 'Tried.' },
    { reportIds: [reportId] },
    { proof: ' \n' },
  ].entries()) {
    results.push(
      await resultOf(await work(tasks[index], 'FINISH', { result: 'FAILED', ...shown }), 'REOPEN'),
    );
  }
  expect(results).toEqual(['IN_PROGRESS FAILED', 'IN_PROGRESS FAILED', 'TODO null']);
});

test('pentesters share tasks, link only their own reports, and never overwrite each other', async () => {
  const { owner, ada, bob } = people;
  const { host, pentest, tasks } = await startWork();
  const awaiting = await host.invite(bob, pentest, { accepted: false });
  expect([await read(bob, pentest), await resultOf(tasks[0], 'SKIP', {}, bob)]).toEqual([
    null,
    'NOT_FOUND',
  ]);
  await bob.run(programs.AcceptProgramInvitationDocument, awaiting);

  const hers = await submittedReport({ researcher: ada, program: pentest });
  const his = await submittedReport({ researcher: bob, program: pentest });
  const draft = await draftReport({ researcher: ada, program: pentest });
  const elsewhere = await submittedReport({ researcher: ada, program: await host.launch('VDP') });
  for (const id of [his, draft, elsewhere, 'rpt_missing']) {
    expect(await ada.fieldErrors(api.SaveTaskDocument, { ...tasks[0], reportIds: [id] })).toEqual([
      { path: 'reportIds', code: 'NOT_YOUR_REPORT' },
    ]);
  }

  let task = await work(tasks[0], 'SAVE', { reportIds: [hers] });
  task = await work(task, 'SAVE', { reportIds: [his] }, bob);
  expect(task.reports).toEqual([{ id: his }]);
  expect((await tasksOf(owner, pentest))[0].reports).toEqual([{ id: hers }, { id: his }]);
  await work(task, 'SAVE', { reportIds: [] });
  expect((await tasksOf(owner, pentest))[0].reports).toEqual([{ id: his }]);

  const race = await Promise.all(
    [ada, bob].map((by) => resultOf(tasks[1], 'SAVE', { proof: by.id }, by)),
  );
  expect(race.sort()).toEqual(['EDIT_CONFLICT', 'IN_PROGRESS null']);
});

test('the team reads a proof once its task is done, on the page, in an archive and in a CSV without formulas', async () => {
  const { owner, ada } = people;
  const { host, pentest, tasks } = await startWork();
  const reportId = await submittedReport({ researcher: ada, program: pentest });
  await work(tasks[0], 'FINISH', {
    result: 'FAILED',
    proof: '=1+1\nSaid "é"',
    reportIds: [reportId],
  });
  await work(tasks[1], 'SAVE', { proof: '@half done' });
  await work(tasks[2], 'SKIP');

  expect((await read(owner, pentest)).progress).toEqual({ total: 4, done: 2, failed: 1 });
  expect((await tasksOf(owner, pentest)).map(({ proof }) => proof)).toEqual([
    '=1+1\nSaid "é"',
    null,
    '',
    null,
  ]);
  expect(await (await exportAs(ada, pentest)).text()).toContain(`"'@half done"`);
  const archive = await openArchive(owner, await makeArchive(owner, host.organization));
  expect(archive.found('=1+1', 'half done')).toEqual(['=1+1']);

  const response = await exportAs(owner, pentest);
  const day = parley.clock.now().toISOString().slice(0, 10);
  expect(response.headers.get('content-disposition')).toMatch(
    new RegExp(`^attachment; filename="?Web-Acme-Shop-${day}\\.csv`),
  );
  expect(
    Buffer.from(await response.arrayBuffer())
      .toString()
      .split('\r\n'),
  ).toEqual([
    '\ufeff"section","task","status","result","proof","reports"',
    `"Sessions > Cookies","Flags","DONE","FAILED","'=1+1\nSaid ""é""","${reportId}"`,
    '"Sessions > Cookies","Scope","IN_PROGRESS",,,',
    '"Sessions","Sign-out","DONE","NOT_APPLICABLE",,',
    ',"Uploads","TODO",,,',
    '',
  ]);
});

test('completion ends every task for good, and only then can the pentest be archived', async () => {
  const { owner, ada } = people;
  const { pentest, tasks, invitation } = await startWork();
  await work(tasks[0], 'FINISH', { result: 'PASSED' });
  await work(tasks[1], 'SAVE', { result: 'FAILED' });
  await work(tasks[2], 'SAVE', { proof: 'Half done.' });
  await owner.run(programs.PauseProgramDocument, pentest);
  expect(await owner.outcome(programs.ArchiveProgramDocument, pentest)).toBe(
    'CHECKLIST_NOT_COMPLETED',
  );
  await owner.run(programs.ResumeProgramDocument, pentest);

  expect(await owner.run(api.CompleteChecklistDocument, pentest)).toEqual({
    closedAt: parley.clock.now().toISOString(),
  });
  expect(await owner.outcome(api.CompleteChecklistDocument, pentest)).toBe('CHECKLIST_COMPLETED');
  const closed = await tasksOf(ada, pentest);
  expect(closed.map(({ status, result }) => `${status} ${result}`)).toEqual([
    'DONE PASSED',
    'DONE FAILED',
    'DONE NOT_TESTED',
    'DONE NOT_TESTED',
  ]);
  for (const action in operations)
    expect(await resultOf(closed[0], action, { result: 'FAILED' })).toBe('CHECKLIST_COMPLETED');

  // Nothing pays a mission yet, and an unpaid one would bar the archive.
  await parley.services.db.execute(
    sql`update programs.invitations set amount = null where id = ${invitation.id}`,
  );
  await owner.run(programs.PauseProgramDocument, pentest);
  expect(await read(ada, pentest)).not.toBeNull();
  await owner.run(programs.ArchiveProgramDocument, pentest);
  expect(await read(owner, pentest)).toMatchObject({
    viewerActions: ['EXPORT'],
    progress: { done: 4 },
  });
  expect(await read(ada, pentest)).toBeNull();
});

test('with the flag off, only admins see templates, and a checklist can only be completed', async () => {
  const { owner, ada, admin } = people;
  const { pentest, tasks } = await startWork();
  const setFlag = (state) =>
    admin.run(SetFlagDocument, { key: 'isSecurityChecklistEnable', input: { state } });
  await setFlag('OFF');
  onTestFinished(() => setFlag('ON'));

  for (const viewer of [owner, ada, admin]) expect(await read(viewer, pentest)).toBeNull();
  expect(await resultOf(tasks[0], 'SKIP')).toBe('FEATURE_OFF');
  expect((await exportAs(owner, pentest)).status).toBe(403);
  expect([
    await owner.outcome(api.ListTemplatesDocument),
    await admin.outcome(api.ListTemplatesDocument),
  ]).toEqual(['FEATURE_OFF', 'OK']);
  expect(await owner.outcome(api.CompleteChecklistDocument, pentest)).toBe('OK');
});
