import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createHost } from '../testkit/host';
import { subjectsFrom } from '../testkit/mail';
import { CreateReportDocument, SubmitReportDocument } from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { usePeople } from '../testkit/people';
import {
  AddToGroupDocument,
  CreateGroupDocument,
  RemoveFromGroupDocument,
} from '../testkit/plans.gen';
import { SetVisibilityDocument } from '../testkit/profiles.gen';
import { admitToStrikeForce, mission } from '../testkit/programs';
import * as api from '../testkit/programs.gen';
import { draftReport } from '../testkit/reports';

const parley = useParley();
const people = usePeople(parley, {
  owner: 'CUSTOMER',
  ada: 'RESEARCHER',
  bob: 'RESEARCHER',
  novice: 'RESEARCHER',
  admin: 'ADMIN',
});
beforeAll(async () => {
  for (const member of [people.ada, people.bob]) await admitToStrikeForce(parley, member);
});

const newHost = (options) => createHost(parley, people.owner, options);
const standingOf = async (researcher, program) =>
  (await researcher.run(api.ReadProspectsDocument, program))?.viewerStanding ?? null;
const reportAs = (researcher, { id }) =>
  researcher.outcome(CreateReportDocument, { input: { programId: id } });
const invitationsOf = async (viewer, program) =>
  (await viewer.run(api.ListProgramInvitationsDocument, program)).nodes;

describe('an invitation', () => {
  // What each action gives: a status, null where the invitation is gone, or a refusal.
  test.each`
    status        | steps                   | standing      | ACCEPT               | DECLINE              | DELETE       | INVITE
    ${'AWAITING'} | ${[]}                   | ${'INVITED'}  | ${'ACCEPTED'}        | ${'DECLINED'}        | ${null}      | ${'BAD_USER_INPUT'}
    ${'ACCEPTED'} | ${['ACCEPT']}           | ${'ADMITTED'} | ${'ALREADY_HANDLED'} | ${'ALREADY_HANDLED'} | ${'REMOVED'} | ${'BAD_USER_INPUT'}
    ${'DECLINED'} | ${['DECLINE']}          | ${'INVITED'}  | ${'ALREADY_HANDLED'} | ${'ALREADY_HANDLED'} | ${null}      | ${'AWAITING'}
    ${'REMOVED'}  | ${['ACCEPT', 'DELETE']} | ${null}       | ${'NOT_FOUND'}       | ${'NOT_FOUND'}       | ${null}      | ${'AWAITING'}
  `('every action on one that is $status', async ({ status, steps, standing, ...expected }) => {
    const { owner, ada } = people;
    const host = await newHost();
    const program = await host.launch('BUG_BOUNTY');
    const actions = {
      ACCEPT: (invitation) => ada.outcome(api.AcceptProgramInvitationDocument, invitation),
      DECLINE: (invitation) => ada.outcome(api.DeclineProgramInvitationDocument, invitation),
      DELETE: (invitation) => owner.outcome(api.DeleteProgramInvitationDocument, invitation),
      INVITE: () =>
        owner.outcome(api.InviteResearchersDocument, { id: program.id, usernames: [ada.username] }),
    };
    const statusNow = async () =>
      (await owner.run(`{ programInvitations(programId: "${program.id}") { nodes { status } } }`))
        .nodes[0]?.status ?? null;

    const results = {};
    for (const [action, take] of Object.entries(actions)) {
      await parley.services.db.execute(
        sql`delete from programs.invitations where program_id = ${program.id}`,
      );
      const invitation = await host.invite(ada, program, { accepted: false });
      for (const step of steps) await actions[step](invitation);
      if (action === 'ACCEPT')
        expect([await statusNow(), await standingOf(ada, program)]).toEqual([status, standing]);
      const outcome = await take(invitation);
      results[action] = outcome === 'OK' ? await statusNow() : outcome;
    }
    expect(results).toEqual(expected);
  });

  test("a pasted list invites all or none, and only from the program's groups", async () => {
    const { owner, ada, bob, novice } = people;
    const program = await (await newHost()).launch('BUG_BOUNTY');
    const list = (...usernames) => ({ id: program.id, usernames });

    expect(
      await owner.fieldErrors(
        api.InviteResearchersDocument,
        list(ada.username, novice.username, owner.username, 'nobody'),
      ),
    ).toEqual(
      [novice.username, owner.username, 'nobody'].map((entry, index) => ({
        path: `usernames.${index + 1}`,
        code: 'NOT_IN_GROUPS',
        entry,
      })),
    );
    for (const usernames of [[' '], Array.from({ length: 101 }, (_, n) => `hunter-${n}`)]) {
      expect(
        await owner.fieldErrors(api.InviteResearchersDocument, list(...usernames)),
      ).toMatchObject([{ path: 'usernames' }]);
    }
    expect(await invitationsOf(owner, program)).toEqual([]);

    const pasted = `\ufeff@${ada.username.toUpperCase()},\r\n${bob.username}; ${ada.username}\n`;
    const send = () => owner.run(api.InviteResearchersDocument, list(pasted));
    expect(await subjectsFrom(parley, send, [ada, bob])).toEqual(
      Array(2).fill(['You are invited to Acme Shop']),
    );
    expect(await invitationsOf(owner, program)).toHaveLength(2);
    expect(await invitationsOf(ada, program)).toMatchObject([
      { researcher: { id: ada.id }, viewerActions: ['ACCEPT', 'DECLINE'], mission: null },
    ]);
    expect(await reportAs(ada, program)).toBe('INVITATION_NOT_ACCEPTED');
    expect(await ada.outcome(api.JoinProgramDocument, program)).toBe('FORBIDDEN');
  });

  test('only those with a public profile, who are not yet invited, are suggested', async () => {
    const { owner, ada, novice } = people;
    const host = await newHost();
    const program = await host.launch('BUG_BOUNTY');
    const suggested = async (search) =>
      (await owner.run(api.SuggestInviteesDocument, { id: program.id, search })).suggestedInvitees;
    for (const researcher of [ada, novice])
      await researcher.run(SetVisibilityDocument, { isPublic: true });

    expect(await suggested('RESEARCHER')).toEqual([{ id: ada.id }]);
    expect(await suggested('%')).toEqual([]);
    await host.invite(ada, program, { accepted: false });
    expect(await suggested()).toEqual([]);
  });

  test("a pentest's states its mission, and is unknown to the researcher until the start", async () => {
    const { owner, ada } = people;
    const host = await newHost();
    const [pentest, bounty] = [
      await host.launch('PENTEST', 'APPROVED'),
      await host.launch('BUG_BOUNTY'),
    ];
    const to = ({ id }, terms) => [
      api.InviteResearchersDocument,
      { id, usernames: [ada.username], mission: terms },
    ];

    for (const [program, terms, path] of [
      [pentest, null, 'mission'],
      [bounty, mission, 'mission'],
      [pentest, { ...mission, amount: 0 }, 'amount'],
      [pentest, { ...mission, startsOn: '2998-02-30' }, 'startsOn'],
      [pentest, { ...mission, endsOn: '2999-01-03' }, 'endsOn'],
      [pentest, { ...mission, startsOn: '2020-01-01', endsOn: '2020-01-02' }, 'endsOn'],
    ]) {
      expect(await owner.fieldErrors(...to(program, terms))).toMatchObject([{ path }]);
    }

    expect(await subjectsFrom(parley, () => owner.run(...to(pentest, mission)), [ada])).toEqual([
      [],
    ]);
    expect(await invitationsOf(ada, pentest)).toEqual([]);
    const [invitation] = await invitationsOf(owner, pentest);
    expect(await ada.outcome(api.AcceptProgramInvitationDocument, invitation)).toBe('NOT_FOUND');

    expect(
      await subjectsFrom(parley, () => owner.run(api.StartProgramDocument, pentest), [ada]),
    ).toEqual([['You are invited to Acme Shop']]);
    expect(await invitationsOf(ada, pentest)).toMatchObject([
      { mission: { ...mission, amount: { amount: mission.amount, currency: 'EUR' } } },
    ]);
  });

  test("it admits a researcher only while they are in one of the program's groups", async () => {
    const { owner, ada, bob } = people;
    const host = await newHost();
    const input = { name: 'Regulars', accessMode: 'ON_INVITATION' };
    const { id } = await owner.run(CreateGroupDocument, { id: host.organization.id, input });
    const program = await host.launch('BUG_BOUNTY', 'ONLINE', { groupIds: [id] });
    const forBoth = async (operation) => {
      for (const member of [ada, bob]) await owner.run(operation, { id, researcherId: member.id });
    };

    await forBoth(AddToGroupDocument);
    await host.invite(ada, program);
    const awaiting = await host.invite(bob, program, { accepted: false });
    await forBoth(RemoveFromGroupDocument);
    expect([await standingOf(ada, program), await reportAs(ada, program)]).toEqual([
      null,
      'NOT_FOUND',
    ]);
    expect(await bob.outcome(api.AcceptProgramInvitationDocument, awaiting)).toBe(
      'NOT_IN_AUDIENCE',
    );
    expect(
      await subjectsFrom(parley, () => owner.run(api.SendProgramMessageDocument, program), [ada]),
    ).toEqual([[]]);
  });
});

test('the Strike Force joins an open bug bounty, unless the team has removed them', async () => {
  const { owner, ada, novice } = people;
  const host = await newHost();
  const program = await host.launch('BUG_BOUNTY', 'ONLINE', {
    groupIds: [await host.groupId('STRIKE_FORCE', 'OPEN')],
  });
  const join = (researcher) => researcher.outcome(api.JoinProgramDocument, program);

  expect(await join(novice)).toBe('NOT_FOUND');
  expect((await ada.run(api.ReadProspectsDocument, program)).viewerActions).toEqual(['JOIN']);
  expect((await ada.run(api.ReadContentDocument, program)).content.targets).toBeNull();
  expect(await Promise.all([join(ada), join(ada)])).toEqual(['OK', 'OK']);
  expect(await reportAs(ada, program)).toBe('OK');

  const [place, ...others] = await invitationsOf(owner, program);
  expect(others).toEqual([]);
  await owner.run(api.DeleteProgramInvitationDocument, place);
  expect([await standingOf(ada, program), await join(ada)]).toEqual([null, 'NOT_FOUND']);
});

test('when its open group goes, a bug bounty keeps only those who were also invited', async () => {
  const { owner, ada, bob } = people;
  const host = await newHost();
  const closed = await host.groupId('STRIKE_FORCE', 'ON_INVITATION');
  const program = await host.launch('BUG_BOUNTY', 'ONLINE', {
    groupIds: [closed, await host.groupId('STRIKE_FORCE', 'OPEN')],
  });
  for (const researcher of [ada, bob]) await researcher.run(api.JoinProgramDocument, program);
  expect(await host.invite(ada, program, { accepted: false })).toMatchObject({
    status: 'ACCEPTED',
  });

  await people.admin.run(api.EditProgramDocument, {
    id: program.id,
    input: { groupIds: [closed] },
  });
  expect([await standingOf(ada, program), await standingOf(bob, program)]).toEqual([
    'ADMITTED',
    null,
  ]);
  expect(await invitationsOf(owner, program)).toHaveLength(2);
});

test('a bug bounty is open to all researchers only while an admin allows it', async () => {
  const { admin, novice } = people;
  const host = await newHost();
  await admin.run(api.SetProgramSettingsDocument, { allowsPublicBugBounties: true });
  onTestFinished(() => admin.run(api.SetProgramSettingsDocument));
  const program = await host.launch('BUG_BOUNTY', 'ONLINE', {
    groupIds: [await host.groupId('ALL_RESEARCHERS', 'OPEN')],
  });

  expect(await novice.run(api.JoinProgramDocument, program)).toEqual({
    viewerStanding: 'ADMITTED',
  });
  await admin.run(api.SetProgramSettingsDocument);
  expect(await standingOf(novice, program)).toBeNull();
});

test('terms are accepted before a report, and again only when their text changes', async () => {
  const { owner, ada } = people;
  const host = await newHost();
  const program = await host.launch('PENTEST', 'ONLINE', { terms: 'Tell nobody.' });
  const invitation = await host.invite(ada, program, { accepted: false });
  const readTerms = async () => ({
    id: program.id,
    ...(await ada.run(api.ReadContentDocument, program)).content,
  });
  const accept = (terms) => ada.outcome(api.AcceptProgramTermsDocument, terms);
  const edit = (revision, input) =>
    owner.run(api.EditProgramDocument, { id: program.id, revision, input });

  const first = await readTerms();
  expect(await accept(first)).toBe('INVITATION_NOT_ACCEPTED');
  await ada.run(api.AcceptProgramInvitationDocument, invitation);
  expect([
    await reportAs(ada, program),
    await ada.outcome(api.RaiseIssueDocument, program),
  ]).toEqual(['2103', '2103']);
  expect(await Promise.all([accept(first), accept(first)])).toEqual(['OK', 'OK']);

  await edit(2, { mission: 'Read the orders.' });
  const draft = { id: await draftReport({ researcher: ada, program }) };
  await edit(3, { terms: 'Tell nobody, ever.' });
  expect(await ada.outcome(SubmitReportDocument, draft)).toBe('2103');
  expect(await accept(first)).toBe('TERMS_OUTDATED');
  expect(await accept(await readTerms())).toBe('OK');
  expect(await ada.outcome(SubmitReportDocument, draft)).toBe('OK');

  const researcher = { id: ada.id };
  expect(
    new Set((await owner.run(api.ListTermsAcceptancesDocument, program)).termsAcceptances.nodes),
  ).toEqual(
    new Set([
      { researcher, version: { number: 1 }, isCurrent: false },
      { researcher, version: { number: 3 }, isCurrent: true },
    ]),
  );
});
