// What one change to a program, its asset or the date must not let through elsewhere.

import { days } from '@parley/kit';
import { expect, test } from 'vitest';
import { RemoveAssetMemberDocument } from '../testkit/assets.gen';
import { createHost } from '../testkit/host';
import { mailFrom } from '../testkit/mail';
import { useParley } from '../testkit/parley';
import { usePeople, waitFor } from '../testkit/people';
import { admitToStrikeForce } from '../testkit/programs';
import * as api from '../testkit/programs.gen';
import { submittedReport } from '../testkit/reports';

const parley = useParley();
const people = usePeople(parley, {
  owner: 'CUSTOMER',
  colleague: 'CUSTOMER',
  ada: 'RESEARCHER',
  admin: 'ADMIN',
});

const newHost = (options) => createHost(parley, people.owner, options);
const giveRole = ({ id }, role) =>
  people.owner.run(api.SetProgramRoleDocument, { id, userId: people.colleague.id, role });

test('whoever is taken off an asset loses their role in its programs', async () => {
  const { owner, colleague } = people;
  const host = await newHost({ team: [[colleague, 'SECURITY_ANALYST']] });
  const program = await host.launch('VDP');
  await giveRole(program, 'DEVELOPER');
  expect(await colleague.run(api.ReadProgramDocument, program)).not.toBeNull();

  await owner.run(RemoveAssetMemberDocument, { assetId: host.asset.id, userId: colleague.id });
  await parley.jobsDone();
  expect(await colleague.run(api.ReadProgramDocument, program)).toBeNull();
});

test('a member is offered for the team until they are on it, and leaves it when the program is deleted', async () => {
  const { owner, colleague, ada } = people;
  const host = await newHost();
  await host.hire(colleague, 'DEVELOPER');
  const program = await host.launch('VDP');
  const candidates = async (viewer) =>
    (await viewer.run(`{ program(id: "${program.id}") { teamCandidates { id } } }`)).teamCandidates;

  expect(await candidates(owner)).toEqual([{ id: colleague.id }]);
  await giveRole(program, 'PROGRAM_MANAGER');
  expect([await candidates(owner), await candidates(colleague), await candidates(ada)]).toEqual([
    [],
    null,
    null,
  ]);

  const id = await submittedReport({ researcher: ada, program });
  const read = (viewer) => viewer.run(`{ report(id: "${id}") { id } }`);
  await colleague.run(`mutation { reportReject(id: "${id}", reason: NOT_A_BUG) { id } }`);
  for (const step of [
    api.PauseProgramDocument,
    api.ArchiveProgramDocument,
    api.DeleteProgramDocument,
  ])
    await owner.run(step, program);
  expect([await read(owner), await read(colleague)]).toEqual([{ id }, null]);
});

test('a copy keeps its test accounts from whoever the original did', async () => {
  const { owner, colleague } = people;
  const host = await newHost({ team: [[colleague, 'ASSET_MANAGER']] });
  const program = await host.launch('PENTEST', 'DRAFT', { testAccounts: 'root / hunter2' });
  await giveRole(program, 'DEVELOPER');
  const copy = await owner.run(api.DuplicateProgramDocument, program);
  const accountsFor = async (viewer) =>
    (await viewer.run(api.ReadContentDocument, copy)).content.testAccounts;
  expect([await accountsFor(owner), await accountsFor(colleague)]).toEqual([
    'root / hunter2',
    null,
  ]);
});

test('an editor that was opened on a draft cannot write to the program once it has started', async () => {
  const program = await (await newHost()).launch('VDP');
  const edit = { id: program.id, revision: 1, input: { mission: 'Half a sente' } };
  expect(await people.owner.outcome(api.EditProgramDocument, edit)).toBe('EDIT_CONFLICT');
});

test('a program moves only to an asset that suits its targets and its monitoring', async () => {
  const host = await newHost({ type: 'ANDROID_APP', monitoringPerimeters: ['shop.acme.test'] });
  const { id: assetId } = await host.addAsset({ title: 'Site', type: 'WEB_APP' });
  for (const [content, code] of [
    [{ targets: ['Acme Beta'] }, 'TAKES_ONLY_ADDRESSES'],
    [{ monitoring: 'VPN' }, 'NEEDS_PERIMETERS'],
  ]) {
    const { id } = await host.launch('BUG_BOUNTY', 'ONLINE', content);
    expect(await people.owner.fieldErrors(api.MoveProgramDocument, { id, assetId })).toEqual([
      { path: 'assetId', code },
    ]);
  }
});

test('what a team writes is not mailed to a researcher who has yet to accept its terms', async () => {
  const { owner, ada, admin } = people;
  const host = await newHost();
  const program = await host.launch('BUG_BOUNTY', 'ONLINE', { terms: 'Tell nobody.' });
  await host.invite(ada, program);
  const write = () => owner.run(api.SendProgramMessageDocument, program);
  expect(await mailFrom(parley, write, [ada])).toEqual([[]]);

  const { id, revision } = await owner.run(api.DraftUpdateDocument, program);
  await owner.run(api.EditUpdateDocument, {
    id,
    revision,
    input: { targets: ['admin.acme.test'] },
  });
  const submitted = await owner.run(`mutation { programVersionSubmit(id: "${id}", input: {
    changelog: "Added admin.acme.test", isInChangelog: true, notifiesResearchers: true }) { id revision } }`);
  await admin.run(api.ApproveVersionDocument, submitted);
  const [mail] = await mailFrom(parley, () => owner.run(api.PublishUpdateDocument, { id }), [ada]);
  expect(mail).toMatchObject([{ subject: 'Acme Shop has been updated' }]);
  expect(JSON.stringify(mail)).not.toContain('admin.acme.test');

  const { content } = await ada.run(api.ReadContentDocument, program);
  await ada.run(api.AcceptProgramTermsDocument, { id: program.id, ...content });
  expect((await mailFrom(parley, write, [ada]))[0]).toHaveLength(1);
});

// Last, since it moves the clock.
test('a mission cannot be accepted after its last day', async () => {
  const { owner, ada } = people;
  const { id } = await (await newHost()).launch('PENTEST');
  await admitToStrikeForce(parley, ada);
  const today = parley.clock.now().toISOString().slice(0, 10);
  const mission = { startsOn: today, endsOn: today, amount: 100_00 };
  const [invitation] = await owner.run(api.InviteResearchersDocument, {
    id,
    usernames: [ada.username],
    mission,
  });

  await waitFor(parley, days(1), ada);
  expect(await ada.outcome(api.AcceptProgramInvitationDocument, invitation)).toBe('MISSION_OVER');
  expect(await ada.outcome(api.DeclineProgramInvitationDocument, invitation)).toBe('OK');
});
