import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { serviceContext } from '@parley/kit';
import { inviteCollaborator as inviteAs } from '@parley/reports';
import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import { deleteAccounts } from '../testkit/audit';
import { useParley } from '../testkit/parley';
import { EditProgramDocument, PauseProgramDocument } from '../testkit/programs.gen';
import {
  addCollaborator,
  advance,
  createHandlingTenant,
  draftReport,
  finding,
  inviteCollaborator,
  readReport,
  step,
  submittedReport,
  timelineOf,
} from '../testkit/reports';
import { call } from '../testkit/root-fields';
import { createPerson, createTenant } from '../testkit/tenant';

const parley = useParley();
let tenant, owner, researcher, collaborator, third, stranger;
beforeAll(async () => {
  tenant = await createHandlingTenant(parley);
  ({ owner, researcher, collaborator } = tenant);
  [third, stranger] = [await tenant.addResearcher(), await createPerson(parley, 'RESEARCHER')];
  await tenant.invite(third, tenant.program);
});

const invite = (id, username, share = 10) =>
  step('MANAGE_COLLABORATORS', id, { input: { username, share } });
const accept = (id) => call('collaborationAccept', { id });
const decline = (id) => call('collaborationDecline', { id });
const update = (id, share) => call('collaboratorUpdate', { id, share });
const remove = (id) => call('collaboratorRemove', { id });

async function invitationFor(person, id) {
  const { nodes } = await person.run(
    '{ collaborationInvitations(first: 100) { nodes { id reportTitle share author { id } program { name } } } }',
  );
  return nodes.find((invitation) => invitation.id === id);
}

async function sharesFor(person, id) {
  const report = await readReport(person, id, 'authorShare collaborators { status share }');
  return [
    report.authorShare,
    ...report.collaborators.map(({ status, share }) => `${status} ${share}`),
  ];
}

const typesIn = ({ items }) => items.map(({ type }) => type);
const follow = async (person) => {
  await parley.jobsDone();
  return person.subscribe('subscription { reportEvents { type } }');
};

test('an invitee reads the draft only once they accept, and comments as a researcher', async () => {
  const id = await draftReport(tenant);
  const invitationId = await inviteCollaborator(tenant, id, collaborator, 40);
  expect(await readReport(collaborator, id, 'id')).toBeNull();
  expect(await invitationFor(collaborator, invitationId)).toEqual({
    id: invitationId,
    reportTitle: finding.title,
    share: 40,
    author: { id: researcher.id },
    program: { name: 'Acme Shop' },
  });

  await collaborator.run(...accept(invitationId));
  expect(await collaborator.outcome(...accept(invitationId))).toBe('ALREADY_HANDLED');
  expect(await invitationFor(collaborator, invitationId)).toBeUndefined();
  expect(await readReport(collaborator, id, 'poc viewerSide')).toEqual({
    poc: finding.poc,
    viewerSide: 'COLLABORATOR',
  });
  expect(await collaborator.outcome(...update(invitationId, 90))).toBe('FORBIDDEN');

  const feed = await follow(owner);
  await advance(tenant, id, 'SUBMIT');
  await collaborator.run(...step('COMMENT', id));
  await expect.poll(() => typesIn(feed)).toEqual(['report-submitted', 'comment-received']);
  expect(await timelineOf(owner, id)).toEqual([{ type: 'SUBMITTED' }, { type: 'COMMENTED' }]);
});

test('the team sees, and hears of, only those who have accepted', async () => {
  const id = await submittedReport(tenant);
  const [teamFeed, authorFeed] = [await follow(owner), await follow(researcher)];
  const declined = await inviteCollaborator(tenant, id, third, 20);
  await third.run(...decline(declined));
  await addCollaborator(tenant, id, collaborator, 30);

  expect(await sharesFor(researcher, id)).toEqual([70, 'DECLINED 20', 'ACCEPTED 30']);
  expect(await third.outcome(...accept(declined))).toBe('ALREADY_HANDLED');
  await expect.poll(() => typesIn(teamFeed)).toEqual(['report-collaborator-joined']);
  await expect.poll(() => typesIn(authorFeed)).toContain('report-collaborator-declined');

  await inviteCollaborator(tenant, id, third, 25);
  expect(await sharesFor(researcher, id)).toEqual([45, 'INVITED 25', 'ACCEPTED 30']);
  expect(await sharesFor(owner, id)).toEqual([70, 'ACCEPTED 30']);
});

test('an unknown username and one that is not admitted get the same answer', async () => {
  const id = await draftReport(tenant);
  await tenant.invite(stranger, tenant.program, { accepted: false });
  for (const username of ['nobody', stranger.username, owner.username, researcher.username]) {
    expect(await researcher.fieldErrors(...invite(id, username))).toEqual([
      { path: 'username', code: 'NOT_ADMITTED' },
    ]);
  }
  await researcher.run(...invite(id, third.username.toUpperCase()));
  expect(await researcher.fieldErrors(...invite(id, third.username))).toEqual([
    { path: 'username', code: 'ALREADY_INVITED' },
  ]);
});

test('wrong guesses count towards an hourly limit', async () => {
  const id = await draftReport({ ...tenant, researcher: third });
  const config = { ...parley.services.config, rateLimits: true };
  const ctx = serviceContext({ ...parley.services, config }, third.id);
  ctx.identity.credential = { kind: 'SESSION', id: 'ses_test' };
  const guess = () => inviteAs(ctx, id, { username: 'nobody', share: 1 }).catch(({ code }) => code);

  const codes = [];
  for (let n = 0; n <= 60; n++) codes.push(await guess());
  expect(codes).toEqual([...Array(60).fill('BAD_USER_INPUT'), 'TOO_MANY_REPEATS']);
});

test('the author keeps at least 1%, even when invitations come at once', async () => {
  const id = await draftReport(tenant);
  const tooLarge = (detail) => [{ path: 'share', code: 'TOO_LARGE', detail }];
  expect(await researcher.fieldErrors(...invite(id, third.username, 100))).toEqual(tooLarge('99'));
  expect(await researcher.fieldErrors(...invite(id, third.username, 0))).toMatchObject([
    { code: 'TOO_SMALL' },
  ]);

  const errors = await Promise.all(
    [third, collaborator].map(({ username }) =>
      researcher.fieldErrors(...invite(id, username, 60)),
    ),
  );
  expect(errors.filter(Boolean)).toEqual([tooLarge('39')]);

  const last = await inviteCollaborator(tenant, id, errors[0] ? third : collaborator, 1);
  expect(await researcher.fieldErrors(...update(last, 40))).toEqual(tooLarge('39'));
  await researcher.run(...update(last, 39));
  expect(await sharesFor(researcher, id)).toEqual([1, 'INVITED 60', 'INVITED 39']);
});

test('a report has at most 10 collaborators', async () => {
  const id = await draftReport(tenant);
  // Nine accounts would cost nine password hashes.
  await parley.services.db.execute(sql`
    insert into reports.collaborators (id, report_id, user_id, share, status, created_at)
    select 'col_' || n, ${id}, 'usr_' || n, 1, 'INVITED', now() from generate_series(1, 9) n`);

  expect(await researcher.outcome(...invite(id, third.username))).toBe('OK');
  expect(await researcher.outcome(...invite(id, collaborator.username))).toBe(
    'TOO_MANY_COLLABORATORS',
  );
});

test('whoever leaves or is removed loses the report', async () => {
  const id = await submittedReport(tenant);
  const [leaving, removed] = [
    await addCollaborator(tenant, id),
    await addCollaborator(tenant, id, third),
  ];
  expect(await readReport(collaborator, id, 'collaborators { viewerCanLeave }')).toEqual({
    collaborators: [{ viewerCanLeave: true }, { viewerCanLeave: false }],
  });
  expect(await collaborator.outcome(...decline(removed))).toBe('NOT_FOUND');

  expect(await collaborator.run(...decline(leaving))).toBe(leaving);
  await researcher.run(...remove(removed));
  for (const one of [collaborator, third]) expect(await readReport(one, id, 'id')).toBeNull();
  expect((await timelineOf(owner, id, 'type user { id }')).slice(-2)).toEqual(
    [collaborator, third].map((one) => ({ type: 'COLLABORATOR_LEFT', user: { id: one.id } })),
  );
});

test('the first acceptance freezes the shares for good, and invitations lapse', async () => {
  const id = await submittedReport(tenant);
  const [joined, pending] = [
    await addCollaborator(tenant, id),
    await inviteCollaborator(tenant, id, third),
  ];
  await advance(tenant, id, 'ACCEPT', 'RESET');

  expect(await invitationFor(third, pending)).toBeUndefined();
  expect(await third.outcome(...accept(pending))).toBe('NOT_FOUND');
  for (const change of [invite(id, third.username), update(joined, 5), remove(joined)]) {
    expect(await researcher.outcome(...change)).toBe('SHARES_FROZEN');
  }
  expect(await collaborator.outcome(...decline(joined))).toBe('SHARES_FROZEN');
  expect(await sharesFor(researcher, id)).toEqual([70, 'ACCEPTED 30']);
});

test('a program that stops allowing collaboration takes no shared draft', async () => {
  const program = await tenant.launch('VDP');
  const id = await draftReport({ researcher, program });
  const [joined, pending] = [
    await addCollaborator(tenant, id),
    await inviteCollaborator(tenant, id, third),
  ];
  const { content } = await owner.run(
    `{ program(id: "${program.id}") { content: currentVersion { revision } } }`,
  );
  await owner.run(EditProgramDocument, {
    id: program.id,
    ...content,
    input: { allowsCollaboration: false },
  });

  expect(await third.outcome(...accept(pending))).toBe('COLLABORATION_NOT_ALLOWED');
  expect(await researcher.outcome(...step('SUBMIT', id))).toBe('COLLABORATION_NOT_ALLOWED');
  for (const one of [joined, pending]) await researcher.run(...remove(one));
  await advance(tenant, id, 'SUBMIT');
  expect(await researcher.outcome(...invite(id, third.username))).toBe('COLLABORATION_NOT_ALLOWED');
});

test('a collaborator keeps the names of a program that is closed to them, and an invitee nothing', async () => {
  const elsewhere = await createTenant(parley);
  const program = await elsewhere.addProgram('VDP', [], { allowsCollaboration: true });
  const id = await submittedReport({ researcher, program });
  await addCollaborator(tenant, id);
  const pending = await inviteCollaborator(tenant, id, third);
  await elsewhere.owner.run(PauseProgramDocument, program);

  expect(await readReport(collaborator, id, 'program { name organization { name } }')).toEqual({
    program: { name: 'Acme Shop', organization: { name: 'Acme' } },
  });
  expect(await invitationFor(third, pending)).toBeUndefined();
  expect(await third.outcome(...accept(pending))).toBe('PROGRAM_NOT_ONLINE');
});

async function storedFiles() {
  await parley.jobsDone();
  const entries = await readdir(join(parley.folder, 'files'), {
    recursive: true,
    withFileTypes: true,
  });
  return entries.filter((entry) => entry.isFile()).length;
}

test('deleting a draft takes its files and its collaborators', async () => {
  const id = await draftReport(tenant);
  await researcher.upload(id, 'poc.txt', 'proof');
  await addCollaborator(tenant, id);
  const pending = await inviteCollaborator(tenant, id, third);
  const before = await storedFiles();

  expect(await researcher.run(...step('DELETE', id))).toBe(id);
  expect(await storedFiles()).toBe(before - 1);
  expect(await readReport(collaborator, id, 'id')).toBeNull();
  expect(await third.outcome(...accept(pending))).toBe('NOT_FOUND');
});

test("a deleted account's shared drafts and unanswered invitations go with it", async () => {
  const [theirs, ours] = [
    await draftReport({ ...tenant, researcher: third }),
    await draftReport(tenant),
  ];
  await addCollaborator({ researcher: third }, theirs, researcher);
  await inviteCollaborator(tenant, ours, third);

  await deleteAccounts(parley, third);
  await researcher.signIn(researcher.username);
  expect(await readReport(researcher, theirs, 'id')).toBeNull();
  expect(await sharesFor(researcher, ours)).toEqual([100]);
});
