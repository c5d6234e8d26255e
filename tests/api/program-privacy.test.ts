import { serviceContext } from '@parley/kit';
import { expect, test } from 'vitest';
import { Client } from '../testkit/client';
import { createHost } from '../testkit/host';
import { mailTo } from '../testkit/mail';
import { useParley } from '../testkit/parley';
import { usePeople } from '../testkit/people';
import { picture } from '../testkit/picture';
import { admitToStrikeForce, uploadLogoTo, uploadTo } from '../testkit/programs';
import * as api from '../testkit/programs.gen';
import { submittedReport } from '../testkit/reports';
import { tablesHolding } from '../testkit/stored-text';

const parley = useParley();
const people = usePeople(parley, {
  owner: 'CUSTOMER',
  colleague: 'CUSTOMER',
  outsider: 'CUSTOMER',
  ada: 'RESEARCHER',
  bob: 'RESEARCHER',
  admin: 'ADMIN',
});

const newHost = (options) => createHost(parley, people.owner, options);
const attach = async (program, body) => (await uploadTo(people.owner, program, body)).json();
const addLogo = async (program) =>
  (await uploadLogoTo(people.owner, program, await picture())).json();
const edit = ({ id }, revision, input) =>
  people.owner.outcome(api.EditProgramDocument, { id, revision, input });

async function statusOf(person, { url }) {
  const response = await person.fetch(url);
  await response.arrayBuffer();
  return response.status;
}

const content = `content {
  name description targets outOfScopeTargets outOfScopeDescription technicalInformation testAccounts terms
  attachments { name url }
}`;
const version = `changelog ${content}`;
const everything = `name ${content}
  currentVersion { ${version} } nextVersion { ${version} } versions(first: 5) { nodes { ${version} } }`;

test("a private program's name, scope and test accounts reach only those whom they are for", async () => {
  const { owner, colleague, outsider, ada } = people;
  const host = await newHost();
  const program = await host.launch('PENTEST', 'ONLINE', {
    name: 'Nightjar',
    targets: ['scope-in.test'],
    outOfScopeTargets: ['scope-out.test'],
    outOfScopeDescription: 'Spare scope-db.',
    technicalInformation: 'Through scope-gate.',
    testAccounts: 'ada / hunter2',
    terms: 'Tell nobody.',
    checklistTemplateId: 'ckt_wstg',
  });
  const { id } = program;
  const [logo, file] = [await addLogo(program), await attach(program, 'host: scope-file.test')];
  await edit(program, 2, { logoId: logo.id, attachmentIds: [file.id] });
  const { currentVersion } = await owner.run(api.ReadProgramDocument, program);

  const queries = [
    `{ program(id: "${id}") { ${everything} } }`,
    `{ programs(first: 3, filter: { search: "night" }) { nodes { ${everything} } } }`,
    `{ programInvitations(first: 3, programId: "${id}") { nodes { program { ${everything} } } } }`,
    `{ reports(first: 3, filter: { programId: "${id}" }) { nodes { program { ${everything} } } } }`,
    `{ asset(id: "${host.asset.id}") { activePrograms { name ${content} } }
       programVersion(id: "${currentVersion.id}") { ${version} }
       checklist(programId: "${id}") { program { ${everything} } }
       publicVdp(id: "${id}") { name targets } }`,
  ];
  const asEntity = (person) =>
    parley.services.linkTo('programs').query(serviceContext(parley.services, person.id), {
      query: `query ($all: [_Any!]!) { _entities(representations: $all) { ... on Program { ${everything} } } }`,
      variables: { all: [{ __typename: 'Program', id }] },
    });

  /** Which secrets any query, download or mail gives this person. */
  async function learnedBy(person) {
    const answers = [await asEntity(person), await mailTo(parley, `${person.username}@mail.test`)];
    for (const query of queries) {
      answers.push(await person.attempt(query));
      expect(answers.at(-1).errors).toBeUndefined();
    }
    for (const path of [file.url, `/files/programs/${id}/checklist`]) {
      const response = await person.fetch(path);
      answers.push(response.headers.get('content-disposition'), await response.text());
    }
    const text = JSON.stringify(answers);
    const signs = {
      name: /nightjar/i.test(text),
      logo: (await statusOf(person, logo)) === 200,
      scope: /scope-|api\.yaml/.test(text),
      accounts: text.includes('hunter2'),
    };
    return Object.keys(signs)
      .filter((secret) => signs[secret])
      .join(' ');
  }

  await admitToStrikeForce(parley, ada);
  await host.hire(colleague, 'ASSET_MANAGER');
  for (const stranger of [outsider, colleague, ada]) {
    expect(await learnedBy(stranger)).toBe('');
    for (const filter of [{ search: 'Nightjar' }, { assetId: host.asset.id }]) {
      expect((await stranger.run(api.ListProgramsDocument, { filter })).totalCount).toBe(0);
    }
  }
  const visitor = new Client(parley);
  expect(await visitor.run(api.ReadPublicVdpDocument, program)).toBeNull();
  expect([await statusOf(visitor, logo), await statusOf(visitor, file)]).toEqual([404, 401]);

  const invitation = await host.invite(ada, program, { accepted: false });
  expect(await learnedBy(ada)).toBe('name logo');
  await ada.run(api.AcceptProgramInvitationDocument, invitation);
  expect(await learnedBy(ada)).toBe('name logo');
  const { termsDigest } = (await ada.run(api.ReadContentDocument, program)).content;
  await ada.run(api.AcceptProgramTermsDocument, { id, termsDigest });
  expect(await learnedBy(ada)).toBe('name logo scope accounts');

  await submittedReport({ researcher: ada, program });
  await owner.run(api.PauseProgramDocument, program);
  expect(await learnedBy(ada)).toBe('name logo');
  await owner.run(api.ResumeProgramDocument, program);
  await people.admin.run(api.DeleteProgramInvitationDocument, invitation);
  expect(await learnedBy(ada)).toBe('name logo');

  await owner.run(api.SetProgramRoleDocument, {
    id,
    userId: colleague.id,
    role: 'SECURITY_ANALYST',
  });
  expect(await learnedBy(colleague)).toBe('name logo scope');

  expect(await tablesHolding(parley, 'hunter2')).toEqual([]);
  expect(await tablesHolding(parley, 'scope-gate')).toEqual(['programs.versions']);
  expect(JSON.stringify(parley.logs)).not.toContain('hunter2');
});

test('anyone reads a VDP while it is online, and its scope unless it has terms', async () => {
  const { owner, bob } = people;
  const program = await (await newHost()).launch('VDP', 'APPROVED', { vdpPolicy: 'Ninety days.' });
  const visitor = new Client(parley);
  const read = () => visitor.run(api.ReadPublicVdpDocument, program);
  expect(await read()).toBeNull();

  await owner.run(api.StartProgramDocument, program);
  const logo = await addLogo(program);
  expect(await statusOf(visitor, logo)).toBe(404);
  await edit(program, 2, { logoId: logo.id });
  const brief = {
    name: 'Acme Shop',
    organizationName: 'Acme',
    description: 'Be gentle.',
    vdpPolicy: 'Ninety days.',
    logoUrl: logo.url,
  };
  expect(await read()).toEqual({ ...brief, targets: ['shop.acme.test'], outOfScopeTargets: [] });
  expect(await statusOf(visitor, logo)).toBe(200);
  expect((await bob.run(api.ReadProspectsDocument, program)).viewerActions).toEqual(['REPORT']);

  await edit(program, 3, { terms: 'Tell nobody.' });
  expect(await read()).toEqual({ ...brief, targets: null, outOfScopeTargets: null });
  expect((await bob.run(api.ReadProspectsDocument, program)).viewerActions).toEqual([
    'ACCEPT_TERMS',
  ]);

  await owner.run(api.PauseProgramDocument, program);
  expect([await read(), await statusOf(visitor, logo)]).toEqual([null, 404]);
});
