import { apiScopes } from '@parley/schema';
import { beforeAll, describe, expect, test } from 'vitest';
import { keyOf } from '../testkit/credentials';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { picture } from '../testkit/picture';
import { acceptedReport, balances, draftReport, submittedReport } from '../testkit/reports';
import { listRootFields } from '../testkit/root-fields';
import { createPerson, createTenant, euros } from '../testkit/tenant';
import { operations } from './operations';

const parley = useParley();
const fields = listRootFields();
const needing = (...needs) => fields.filter(({ need }) => needs.includes(need));
const names = (list) => list.map(({ name }) => name).sort();

let tenant, owner, researcher, adminKey;

/** A person's session, and for each scope a key with only that one and a key with all the others. */
async function keyRing(session) {
  const ring = { session, all: await keyOf(session), only: {}, without: {} };
  for (const scope of apiScopes) {
    const others = apiScopes.filter((other) => other !== scope);
    ring.only[scope] = await keyOf(session, [scope]);
    ring.without[scope] = await keyOf(session, others);
  }
  return ring;
}

beforeAll(async () => {
  tenant = await createTenant(parley);
  owner = await keyRing(tenant.owner);
  researcher = await keyRing(tenant.researcher);
  adminKey = await keyOf(await createPerson(parley, 'ADMIN'));
});

/** Whether a field's rule lets a client by. A query is tried over both transports. */
async function admits(client, { kind, write }) {
  const [query, variables] = write();
  const codes = [];
  if (kind !== 'subscription') codes.push(await client.outcome(query, variables));
  if (kind !== 'mutation') {
    const feed = await client.subscribe(query, variables);
    feed.stop();
    codes.push(feed.errors[0]?.extensions.code ?? 'OK');
  }
  expect(new Set(codes).size).toBe(1);
  expect(codes[0]).not.toMatch(/^(GRAPHQL_|INTERNAL_|UNAUTHENTICATED|BAD_REQUEST)/);
  return codes[0] !== 'FORBIDDEN';
}

test('every root field is public, needs a session, or has its scope in operations/', () => {
  const scoped = fields.filter(({ need }) => !['PUBLIC', 'SESSION_ONLY'].includes(need));
  const rows = Object.entries(operations).flatMap(([name, { scope }]) =>
    scope ? `${name} needs ${scope}` : [],
  );
  expect(scoped.map(({ name, need }) => `${name} needs ${need}`).sort()).toEqual(rows.sort());
});

describe.each(apiScopes)('%s', (scope) => {
  const row = fields.filter(({ name }) => operations[name]?.scope === scope);

  test.each(row)('is needed for $name, and gives there what a session has', async (field) => {
    const admitted = [];
    for (const { session, only, without } of [owner, researcher]) {
      expect(await admits(without[scope], field)).toBe(false);
      admitted.push(await admits(only[scope], field));
      expect(admitted.at(-1)).toBe(await admits(session, field));
    }
    expect(admitted).toContain(true);
  });
});

test('whatever needs a session refuses every key, even an admin’s with all scopes', async () => {
  for (const field of needing('SESSION_ONLY')) {
    for (const key of [adminKey, owner.all, researcher.all]) {
      expect(await admits(key, field), field.name).toBe(false);
    }
  }
});

test('no scope covers a field that manages credentials or the installation', () => {
  const sensitive =
    /apiKey|password|session|twoFactor|backupCode|vpn|email|deletion|admin|suspend|^users?\b|^user[A-Z]|platform/i;
  expect(names(needing(...apiScopes, 'ANY_SCOPE')).filter((name) => sensitive.test(name))).toEqual(
    [],
  );
  expect(names(needing('SESSION_ONLY'))).toEqual(
    expect.arrayContaining(['apiKeyCreate', 'passwordConfirm', 'vpnServerSet']),
  );
});

test('any key runs the queries that are public or need no particular scope', async () => {
  const queries = needing('PUBLIC', 'ANY_SCOPE').filter(({ kind }) => kind === 'query');
  for (const field of queries) {
    expect(await admits(researcher.only.API_WRITE, field), field.name).toBe(true);
  }
});

test('keys of one scope each take a report from its draft to its reward', async () => {
  const [author, team] = [researcher.only, owner.only];
  const feed = await team.REPORTS_READ.subscribe(api.FollowReportsDocument);
  const [program] = (await author.API_READ.run('{ programs { nodes { id } } }')).nodes;

  const id = await acceptedReport({
    program,
    researcher: author.REPORTS_WRITE,
    owner: team.REPORTS_PROCESS,
  });
  const before = await balances(tenant);
  await team.REPORTS_PROCESS.run(api.RewardReportDocument, { id, amount: euros(1_000), key: id });

  expect((await balances(tenant)).researcher - before.researcher).toBe(euros(1_000));
  await expect
    .poll(() => feed.items.filter(({ report }) => report.id === id).length)
    .toBeGreaterThanOrEqual(3);
  expect(feed.errors).toEqual([]);
});

test('an upload needs REPORTS_WRITE, and a download REPORTS_READ', async () => {
  const id = await draftReport(tenant);
  const { only, without } = researcher;
  expect((await without.REPORTS_WRITE.upload(id, 'poc.txt', 'proof')).status).toBe(403);
  const uploaded = await only.REPORTS_WRITE.upload(id, 'poc.txt', 'proof');
  expect(uploaded.status).toBe(201);

  const path = `/files/attachments/${(await uploaded.json()).id}`;
  expect((await without.REPORTS_READ.fetch(path)).status).toBe(403);
  expect(await (await only.REPORTS_READ.fetch(path)).text()).toBe('proof');
  expect((await owner.all.fetch(path)).status).toBe(404);
});

test('an avatar needs API_WRITE, and its owner sees it with any key', async () => {
  const body = await picture();
  const upload = (key) => key.fetch('/files/avatar', { method: 'POST', body });
  const { only, without } = researcher;

  expect((await upload(without.API_WRITE)).status).toBe(403);
  const { avatarUrl } = await (await upload(only.API_WRITE)).json();
  expect((await only.REPORTS_READ.fetch(avatarUrl)).status).toBe(200);
});

describe('a nested field needs its own scope', () => {
  const title = 'Unpatched flaw';
  let id;
  beforeAll(async () => {
    id = await acceptedReport(tenant, { title });
    await tenant.owner.run(api.RewardReportDocument, { id, amount: euros(1_000), key: id });
    await parley.jobsDone();
  });

  const entries = '{ viewer { wallets { entries { nodes { report { title } } } } } }';
  const comment = 'mutation { commentCreate(reportId: "ID", body: "Hi") { report { title } } }';
  test.each([
    ['REPORTS_READ', entries, title],
    ['REPORTS_READ', '{ notifications { nodes { report { title } } } }', title],
    ['REPORTS_READ', comment, title],
    ['USER_INFO', '{ viewer { email } }', '@mail.test'],
    ['USER_INFO', '{ report(id: "ID") { author { email } } }', '@mail.test'],
    ['USER_INFO', 'mutation { localeSet(locale: "en-GB") { email } }', '@mail.test'],
    ['API_READ', '{ viewer { wallets { balance { currency } } } }', 'EUR'],
    ['API_READ', '{ report(id: "ID") { program { content { description } } } }', 'Be gentle.'],
  ])('%s for %s', async (scope, query, secret) => {
    const answerTo = async (key) => JSON.stringify(await key.attempt(query.replace('ID', id)));
    expect(await answerTo(researcher.all)).toContain(secret);
    const refused = await answerTo(researcher.without[scope]);
    expect(refused).toContain('FORBIDDEN');
    expect(refused).not.toContain(secret);
  });

  test('on a subscription too', async () => {
    const [allowed, refused] = [
      await researcher.all.subscribe(api.FollowNotificationsDocument),
      await researcher.without.REPORTS_READ.subscribe(api.FollowNotificationsDocument),
    ];
    await tenant.owner.run(api.PostCommentDocument, { id, body: 'Thanks' });
    await expect.poll(() => allowed.items).toMatchObject([{ report: { title } }]);
    await expect.poll(() => refused.items).toMatchObject([{ report: null }]);
  });
});

test("a key with every scope has its user's rights, and no more", async () => {
  const id = await submittedReport(tenant);
  const stranger = await keyOf(await tenant.addResearcher());

  expect(await stranger.run(api.ReadReportDocument, { id })).toBeNull();
  expect(await researcher.all.outcome(api.AcceptReportDocument, { id })).toBe('FORBIDDEN');
  expect(await adminKey.outcome(api.AcceptReportDocument, { id })).toBe('FORBIDDEN');
  for (const key of [owner.all, adminKey]) {
    expect(await key.run(`{ report(id: "${id}") { author { email } } }`)).toEqual({
      author: { email: null },
    });
  }
});
