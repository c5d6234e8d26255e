import { createPrivateKey, X509Certificate } from 'node:crypto';
import { days, emit, minutes, serviceContext } from '@parley/kit';
import * as x509 from '@peculiar/x509';
import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import {
  ReinstateDocument,
  RequestResetDocument,
  ResetPasswordDocument,
  SuspendDocument,
} from '../testkit/accounts.gen';
import { Client, password } from '../testkit/client';
import { inlined } from '../testkit/credentials';
import * as api from '../testkit/credentials.gen';
import { mailTo, tokenMailedTo } from '../testkit/mail';
import { useParley } from '../testkit/parley';
import { createPerson } from '../testkit/tenant';

const parley = useParley();
const newResearcher = () => createPerson(parley, 'RESEARCHER');
const newAdmin = () => createPerson(parley, 'ADMIN');
const create = (researcher, label) => researcher.run(api.CreateVpnConfigurationDocument, { label });
const listOf = async (person, search) =>
  (await person.run(api.ListVpnConfigurationsDocument, { search })).nodes;
const subjectsTo = async ({ username }) =>
  (await mailTo(parley, `${username}@mail.test`)).map(({ subject }) => subject);

const fetchList = async () => (await new Client(parley).fetch('/vpn/crl.pem')).text();
const entryFor = async ({ serialNumber }) =>
  new x509.X509Crl(await fetchList()).findRevoked(serialNumber.toLowerCase());

async function dump(table) {
  const { db } = parley.services;
  return JSON.stringify(
    await db.select({ row: sql`t::text` }).from(sql.raw(`accounts.${table} t`)),
  );
}

// The tests share one installation, whose server the first two set up.
test('nothing is made or published until an admin has given the address', async () => {
  const [researcher, admin] = [await newResearcher(), await newAdmin()];

  expect((await researcher.run(api.ReadVpnAllowanceDocument)).obstacle).toBe('VPN_NOT_CONFIGURED');
  expect(await researcher.outcome(api.CreateVpnConfigurationDocument)).toBe('VPN_NOT_CONFIGURED');
  expect(await admin.outcome(api.CreateVpnServerConfigurationDocument)).toBe('VPN_NOT_CONFIGURED');
  expect((await new Client(parley).fetch('/vpn/crl.pem')).status).toBe(404);
});

test('admins who set the address at once make one authority, whose keys are sealed', async () => {
  const admin = await newAdmin();
  const authorities = await Promise.all(
    Array.from({ length: 4 }, async () => {
      await admin.run(api.SetVpnServerDocument, { host: 'vpn.acme.test' });
      return inlined((await admin.run(api.CreateVpnServerConfigurationDocument)).content, 'ca');
    }),
  );
  expect(new Set(authorities).size).toBe(1);
  expect(await dump('vpn_authority')).not.toMatch(/PRIVATE KEY|Static key/);
});

test('an address is a name or an IP address, and can add nothing to a file', async () => {
  const admin = await newAdmin();
  for (const [address, path, code] of [
    [{ host: 'vpn.acme.test\nup /bin/sh' }, 'host', 'FORBIDDEN_CHARACTER'],
    [{ host: 'vpn.acme.test 443' }, 'host', 'INVALID'],
    [{ host: 'https://vpn.acme.test' }, 'host', 'INVALID'],
    [{ host: '::1]/ up [' }, 'host', 'INVALID'],
    [{ host: 'vpn.acme.test', port: 0 }, 'port', 'TOO_SMALL'],
    [{ host: 'vpn.acme.test', port: 65_536 }, 'port', 'TOO_LARGE'],
  ]) {
    expect(await admin.fieldErrors(api.SetVpnServerDocument, address)).toMatchObject([
      { path, code },
    ]);
  }
  for (const [host, stored] of [
    ['2001:DB8::1', '2001:db8::1'],
    ['VPN.Café.test', 'vpn.xn--caf-dma.test'],
    ['vpn.acme.test', 'vpn.acme.test'],
  ]) {
    expect((await admin.run(api.SetVpnServerDocument, { host })).host).toBe(stored);
  }
});

test("a profile holds a year's client certificate, and a key that is stored nowhere", async () => {
  const researcher = await newResearcher();
  const { configuration, file } = await create(researcher, 'Laptop, CN=admin');
  const certificate = new X509Certificate(inlined(file.content, 'cert'));
  const authority = new X509Certificate(inlined(file.content, 'ca'));
  const key = inlined(file.content, 'key');

  expect(file.content).toContain('\nremote vpn.acme.test 1194\n');
  expect(file.content).not.toContain('Laptop');
  expect(certificate.verify(authority.publicKey)).toBe(true);
  expect(certificate.checkPrivateKey(createPrivateKey(key))).toBe(true);
  expect(certificate).toMatchObject({
    subject: `CN=${configuration.id}`,
    serialNumber: configuration.serialNumber,
    ca: false,
    keyUsage: ['1.3.6.1.5.5.7.3.2'],
  });
  const { createdAt, expiresAt } = configuration;
  expect(new Date(certificate.validTo).toISOString()).toBe(expiresAt);
  expect((Date.parse(expiresAt) - Date.parse(createdAt)) / days(1)).toBeCloseTo(365, 3);

  expect(await listOf(researcher)).toEqual([configuration]);
  expect(await subjectsTo(researcher)).toContain(
    'A VPN configuration was created for your account',
  );
  const kept = (await dump('vpn_configurations')) + JSON.stringify(parley.logs);
  expect(kept).not.toContain(key.split('\n')[2]);
});

test('a researcher has three at most, even asking at once, and may replace ten a month', async () => {
  const researcher = await newResearcher();
  const tryToCreate = () => researcher.outcome(api.CreateVpnConfigurationDocument);
  const outcomes = await Promise.all(Array.from({ length: 6 }, tryToCreate));
  expect(outcomes.sort()).toEqual([
    ...Array(3).fill('OK'),
    ...Array(3).fill('TOO_MANY_VPN_CONFIGURATIONS'),
  ]);

  async function replaceOne() {
    const active = (await listOf(researcher)).find(({ status }) => status === 'ACTIVE');
    await researcher.run(api.RevokeVpnConfigurationDocument, active);
    return tryToCreate();
  }
  for (let n = 0; n < 10; n++) expect(await replaceOne()).toBe('OK');
  expect(await replaceOne()).toBe('TOO_MANY_VPN_REPLACEMENTS');
});

test('researchers manage their own, admins find and revoke any, and customers have none', async () => {
  const [owner, other, admin] = [await newResearcher(), await newResearcher(), await newAdmin()];
  const customer = await createPerson(parley, 'CUSTOMER');
  const { configuration } = await create(owner);

  expect(await listOf(other, owner.username)).toEqual([]);
  expect(await other.outcome(api.RevokeVpnConfigurationDocument, configuration)).toBe('NOT_FOUND');
  for (const [person, operation] of [
    [customer, api.ListVpnConfigurationsDocument],
    [customer, api.CreateVpnConfigurationDocument],
    [admin, api.CreateVpnConfigurationDocument],
    [owner, api.SetVpnServerDocument],
    [owner, api.CreateVpnServerConfigurationDocument],
    [owner, 'mutation { vpnServerRemove }'],
  ]) {
    expect(await person.outcome(operation, { host: 'evil.test' })).toBe('FORBIDDEN');
  }

  for (const search of [owner.username, configuration.serialNumber.toLowerCase()]) {
    expect(await listOf(admin, search)).toEqual([configuration]);
  }
  for (const person of [admin, admin, owner]) {
    expect(await person.run(api.RevokeVpnConfigurationDocument, configuration)).toMatchObject({
      status: 'REVOKED',
      viewerActions: [],
    });
  }
  expect((await subjectsTo(owner)).filter((subject) => subject.includes('revoked'))).toHaveLength(
    1,
  );
});

test('whatever hands out a key or moves the server needs a recent password', async () => {
  const [researcher, admin] = [await newResearcher(), await newAdmin()];
  parley.clock.advance(minutes(11));

  for (const [person, operation] of [
    [researcher, api.CreateVpnConfigurationDocument],
    [admin, api.SetVpnServerDocument],
    [admin, api.CreateVpnServerConfigurationDocument],
    [admin, 'mutation { vpnServerRemove }'],
  ]) {
    expect(await person.outcome(operation, { host: 'vpn.acme.test' })).toBe(
      'authentication.missing_password_confirmation_header',
    );
  }
});

describe('the revocation list', () => {
  test('is signed once for each change or day, and lasts a year', async () => {
    const researcher = await newResearcher();
    const { configuration, file } = await create(researcher);
    const before = await fetchList();
    expect(await entryFor(configuration)).toBeNull();

    await researcher.run(api.RevokeVpnConfigurationDocument, configuration);
    // No two ECDSA signatures are alike, so the same text means the same signing.
    const lists = new Set(await Promise.all(Array.from({ length: 8 }, fetchList)));
    expect(lists.size).toBe(1);
    expect(lists).not.toContain(before);
    expect((await entryFor(configuration)).reason).toBe(x509.X509CrlReason.privilegeWithdrawn);

    parley.clock.advance(days(1));
    const renewed = await fetchList();
    expect(lists).not.toContain(renewed);
    const list = new x509.X509Crl(renewed);
    const publicKey = new x509.X509Certificate(inlined(file.content, 'ca'));
    expect(await list.verify({ publicKey })).toBe(true);
    expect(list.nextUpdate - parley.clock.now()).toBeGreaterThan(days(364));
  });

  test("holds a suspended user's certificates until they are reinstated", async () => {
    const [researcher, admin] = [await newResearcher(), await newAdmin()];
    const { configuration } = await create(researcher);
    const { id } = researcher;

    await admin.run(SuspendDocument, { id, reason: 'Spam.' });
    expect((await entryFor(configuration)).reason).toBe(x509.X509CrlReason.certificateHold);
    expect(await listOf(admin, configuration.id)).toMatchObject([{ status: 'SUSPENDED' }]);
    await admin.run(ReinstateDocument, { id });
    expect(await entryFor(configuration)).toBeNull();
  });

  test('takes the certificates of someone who resets their password', async () => {
    const researcher = await newResearcher();
    const { configuration } = await create(researcher);
    const email = `${researcher.username}@mail.test`;
    await researcher.run(RequestResetDocument, { email });
    await researcher.run(ResetPasswordDocument, {
      token: await tokenMailedTo(parley, email),
      password,
    });
    expect(await entryFor(configuration)).not.toBeNull();
  });

  test("keeps a deleted user's, of which nothing personal is left", async () => {
    const researcher = await newResearcher();
    const { configuration } = await create(researcher, "Ada's laptop");
    const ctx = serviceContext(parley.services, null);
    await ctx.transaction(() => emit(ctx, { type: 'account-deleted', subjectId: researcher.id }));
    await parley.jobsDone();

    expect(await entryFor(configuration)).not.toBeNull();
    expect(await listOf(await newAdmin(), configuration.id)).toMatchObject([
      { label: '', owner: null, status: 'REVOKED' },
    ]);
  });
});

test('an expired configuration frees its place, leaves the list, and is forgotten later', async () => {
  const researcher = await newResearcher();
  await create(researcher);
  parley.clock.advance(days(367));
  await researcher.signIn(researcher.username);

  expect(await listOf(researcher)).toMatchObject([{ status: 'EXPIRED', viewerActions: [] }]);
  expect(await researcher.run(api.ReadVpnAllowanceDocument)).toEqual({
    maximum: 3,
    used: 0,
    obstacle: null,
  });
  expect(new x509.X509Crl(await fetchList()).entries).toEqual([]);

  parley.clock.advance(days(90));
  await parley.runChores();
  expect(await dump('vpn_configurations')).toBe('[]');
});

test('removing the address stops new configurations, and the list stays published', async () => {
  await (await newAdmin()).run('mutation { vpnServerRemove }');
  const researcher = await newResearcher();
  expect(await researcher.outcome(api.CreateVpnConfigurationDocument)).toBe('VPN_NOT_CONFIGURED');
  expect(await fetchList()).toMatch(/^-----BEGIN X509 CRL-----\n/);
});
