import { days, hours, later, minutes, serviceContext } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { deleteAccounts } from '../testkit/audit';
import { Client } from '../testkit/client';
import { keyOf } from '../testkit/credentials';
import { CreateVpnConfigurationDocument, SetVpnServerDocument } from '../testkit/credentials.gen';
import { createHost } from '../testkit/host';
import { mailTo } from '../testkit/mail';
import { useParley } from '../testkit/parley';
import { usePeople, waitFor } from '../testkit/people';
import { picture } from '../testkit/picture';
import { storedFiles } from '../testkit/profiles';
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

const megabyte = 1024 * 1024;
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

describe('a file', () => {
  test('reaches researchers only while the current version names it, and only as a download', async () => {
    const { owner, ada, admin } = people;
    const host = await newHost();
    const program = await host.launch('BUG_BOUNTY');
    await host.invite(ada, program);
    const file = await (await uploadTo(owner, program, '<script>1</script>', 'démo.html')).json();

    let update = await owner.run(api.DraftUpdateDocument, program);
    await owner.run(api.EditUpdateDocument, { ...update, input: { attachmentIds: [file.id] } });
    update = await owner.run(api.SubmitUpdateDocument, update);
    await admin.run(api.ApproveVersionDocument, update);
    expect([await statusOf(admin, file), await statusOf(ada, file)]).toEqual([200, 404]);

    await owner.run(api.PublishUpdateDocument, update);
    expect((await ada.run(api.ReadContentDocument, program)).content.attachments).toEqual([
      { ...file, name: 'démo.html', size: 18 },
    ]);
    const response = await ada.fetch(file.url);
    expect(await response.text()).toBe('<script>1</script>');
    expect(response.headers.get('content-type')).toBe('application/octet-stream');
    expect(response.headers.get('content-disposition')).toMatch(/^attachment;/);
  });

  test('belongs to its own program, as what it was uploaded for, within 20 MB in all', async () => {
    const { owner } = people;
    const host = await newHost();
    const [program, other] = [await host.launch('VDP', 'DRAFT'), await host.launch('VDP', 'DRAFT')];
    const [large, small, logo] = [
      await attach(program, Buffer.alloc(19 * megabyte)),
      await attach(program, Buffer.alloc(megabyte)),
      await addLogo(program),
    ];

    expect(await edit(other, 1, { attachmentIds: [small.id] })).toBe('BAD_USER_INPUT');
    expect(await edit(other, 1, { logoId: logo.id })).toBe('BAD_USER_INPUT');
    expect(await edit(program, 1, { logoId: small.id })).toBe('BAD_USER_INPUT');
    expect(await edit(program, 1, { attachmentIds: [logo.id] })).toBe('BAD_USER_INPUT');
    expect(await statusOf(owner, { url: `/files/program-logos/${small.id}` })).toBe(404);
    expect(await edit(program, 1, { attachmentIds: [large.id, small.id] })).toBe(
      'PROGRAM_TOO_LARGE',
    );
    expect(await edit(program, 1, { attachmentIds: [large.id] })).toBe('OK');

    const kept = await storedFiles(parley);
    expect((await uploadTo(owner, program, Buffer.alloc(20 * megabyte + 1))).status).toBe(413);
    expect((await uploadTo(owner, program, 'x', '')).status).toBe(400);
    expect(
      (await uploadLogoTo(owner, program, '<svg xmlns="http://www.w3.org/2000/svg"/>')).status,
    ).toBe(415);
    expect(await storedFiles(parley)).toBe(kept);
  });

  test('is uploaded with a key that has API_WRITE, and downloaded with API_READ', async () => {
    const program = await (
      await newHost()
    ).launch('PENTEST', 'APPROVED', { checklistTemplateId: 'ckt_wstg' });
    const [reader, writer] = [
      await keyOf(people.owner, ['API_READ']),
      await keyOf(people.owner, ['API_WRITE']),
    ];
    expect((await uploadTo(reader, program, 'x')).status).toBe(403);
    expect((await uploadLogoTo(reader, program, await picture())).status).toBe(403);

    const file = await (await uploadTo(writer, program, 'x')).json();
    for (const download of [file, { url: `/files/programs/${program.id}/checklist` }]) {
      expect([await statusOf(reader, download), await statusOf(writer, download)]).toEqual([
        200, 403,
      ]);
    }
  });

  test('goes after a day if no version names it, and stays while a duplicate does', async () => {
    const { owner } = people;
    await waitFor(parley, days(2), owner);
    await parley.runChores();
    const before = await storedFiles(parley);
    const program = await (await newHost()).launch('VDP', 'DRAFT');
    const [used, unused] = [await attach(program, 'used'), await attach(program, 'unused')];
    await edit(program, 1, { attachmentIds: [used.id] });

    await parley.runChores();
    expect(await statusOf(owner, unused)).toBe(200);
    const copy = await owner.run(api.DuplicateProgramDocument, program);
    await owner.run(api.DeleteProgramDocument, program);
    await waitFor(parley, hours(25), owner);
    await parley.runChores();
    expect([await statusOf(owner, used), await storedFiles(parley)]).toEqual([200, before + 1]);

    await owner.run(api.DeleteProgramDocument, copy);
    await parley.runChores();
    expect([await statusOf(owner, used), await storedFiles(parley)]).toEqual([404, before]);
  });
});

describe('Hyperion', () => {
  const commonNames = {};
  let token, host;

  beforeAll(async () => {
    const { owner, admin, ada, bob } = people;
    await waitFor(parley, 0, owner, admin, ada, bob);
    await admin.run(SetVpnServerDocument, { host: 'vpn.acme.test' });
    token = await admin.run(api.CreateVpnTokenDocument);
    for (const researcher of [ada, bob]) {
      commonNames[researcher.id] = (
        await researcher.run(CreateVpnConfigurationDocument)
      ).configuration.id;
    }
    host = await newHost({
      monitoringPerimeters: ['192.0.2.0/28', '*.acme.test', 'https://pay.test', '2001:db8::1'],
    });
  });

  const post = (body, key = token) =>
    new Client(parley).fetch('/vpn/connections', {
      method: 'POST',
      body,
      headers: key ? { 'parley-vpn-token': key } : {},
    });
  const report = async (...connections) => (await post(JSON.stringify({ connections }))).status;
  const ago = (duration) => later(parley.clock.now(), -duration).toISOString();
  const connection = (researcher, more) => ({
    commonName: commonNames[researcher.id],
    startedAt: ago(0),
    address: '192.0.2.1',
    port: 443,
    bytes: 100,
    ...more,
  });
  const keptFor = ({ id }) =>
    parley.services.db.$count(sql`programs.vpn_connections`, sql`program_id = ${id}`);

  async function watch(researcher, monitoring = 'HYPERION') {
    const program = await host.launch('BUG_BOUNTY', 'ONLINE', { monitoring });
    await host.invite(researcher, program);
    return program;
  }

  test("only the server's current token is heard, and only a well-formed report", async () => {
    const old = token;
    token = await people.admin.run(api.CreateVpnTokenDocument);
    expect(await tablesHolding(parley, token)).toEqual([]);
    for (const key of [null, 'guess', old]) {
      for (const body of ['{"connections":[]}', '{}'])
        expect((await post(body, key)).status).toBe(401);
    }

    expect(await report()).toBe(204);
    for (const body of ['', '{', 'null', '{}']) expect((await post(body)).status, body).toBe(400);
    for (const flaw of [
      { port: 65_536 },
      { address: 'acme.test' },
      { bytes: -1 },
      { startedAt: 'today' },
      { host: 'a.test/b' },
    ]) {
      expect(await report(connection(people.ada, flaw))).toBe(400);
    }
    expect(await report(...Array(1_001).fill(connection(people.ada)))).toBe(400);
  });

  test("it keeps admitted researchers' connections to the perimeters, once each, and nothing else", async () => {
    const { owner, ada, bob } = people;
    const [program, unwatched] = [await watch(ada), await watch(ada, 'VPN')];
    await host.invite(bob, program, { accepted: false });
    const elsewhere = { address: '198.51.100.7' };
    const connections = [
      connection(ada, { startedAt: ago(minutes(4)), port: 22 }),
      connection(ada, { startedAt: ago(minutes(3)), address: '2001:db8::1' }),
      connection(ada, { startedAt: ago(minutes(2)), ...elsewhere, host: 'Shop.Acme.test' }),
      connection(ada, { startedAt: ago(minutes(1)), ...elsewhere, host: 'pay.test' }),
      connection(ada, { address: '192.0.2.16' }),
      connection(ada, { ...elsewhere, host: 'acme.test.private.test' }),
      connection(ada, { startedAt: ago(days(91)) }),
      connection(ada, { startedAt: '0000-01-01T00:00:00Z' }),
      connection(ada, { startedAt: '9999-01-01T00:00:00Z' }),
      connection(ada, { commonName: 'vpn_unknown' }),
      connection(bob),
    ];
    expect(
      await Promise.all([report(...connections), report(...connections.toReversed())]),
    ).toEqual([204, 204]);
    expect(await report({ ...connections[0], bytes: 700 }, { ...connections[0], bytes: 300 })).toBe(
      204,
    );
    expect(await report(connections[0])).toBe(204);

    expect(await owner.run(api.ReadActivityDocument, program)).toEqual({
      activity: [
        {
          researcher: { id: ada.id },
          connectionCount: 4,
          destinationCount: 4,
          bytes: 1_000,
          firstAt: ago(minutes(4)),
          lastAt: ago(minutes(1)),
        },
      ],
      monitoredConnections: {
        nodes: [
          { destination: 'pay.test', port: 443, bytes: 100 },
          { destination: 'shop.acme.test', port: 443, bytes: 100 },
          { destination: '2001:db8::1', port: 443, bytes: 100 },
          { destination: '192.0.2.1', port: 22, bytes: 700 },
        ],
      },
    });
    expect(
      (await owner.run(api.ReadActivityDocument, { id: program.id, researcherId: bob.id }))
        .monitoredConnections.nodes,
    ).toEqual([]);
    expect(await keptFor(unwatched)).toBe(0);
    expect(await tablesHolding(parley, 'private.test')).toEqual([]);

    await owner.run(api.PauseProgramDocument, program);
    await report(connection(ada));
    expect(await keptFor(program)).toBe(4);
  });

  test("it forgets after 90 days, and with the researcher's account", async () => {
    const { ada, bob } = people;
    const [hers, his] = [await watch(ada), await watch(bob)];
    await report(connection(ada), connection(bob));

    await deleteAccounts(parley, bob);
    expect([await keptFor(hers), await keptFor(his)]).toEqual([1, 0]);
    for (const [wait, left] of [
      [days(90 - 28), 1],
      [1, 0],
    ]) {
      parley.clock.advance(wait);
      await parley.runChores();
      expect(await keptFor(hers)).toBe(left);
    }
  });
});
