import { sql } from 'drizzle-orm';
import { getIntrospectionQuery } from 'graphql';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { submittedReport } from '../testkit/reports';
import { createTenant } from '../testkit/tenant';

const parley = useParley();
let tenant, owner;
beforeAll(async () => {
  tenant = await createTenant(parley);
  owner = tenant.owner;
});

const repeat = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join(' ');
const send = (body) =>
  owner.fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });

test('a database failure is masked, rolled back, and logged without the text', async () => {
  const id = await submittedReport(tenant);
  const { db } = parley.services;
  await db.execute(sql`alter table reports.comments add constraint broken check (false) not valid`);
  onTestFinished(() => db.execute(sql`alter table reports.comments drop constraint broken`));

  const response = await owner.post(api.PostCommentDocument, { id, body: 'Top\n    at secret' });
  const { errors } = await response.json();
  expect(errors).toEqual([
    expect.objectContaining({
      message: 'Something went wrong on our side. Try again later or contact support.',
      extensions: { code: 'INTERNAL_SERVER_ERROR' },
    }),
  ]);

  const logged = parley.logs.filter(({ level }) => level === 'error');
  expect(logged).toMatchObject([
    {
      requestId: response.headers.get('x-request-id'),
      error: { message: expect.stringContaining('Query failed with 23514') },
    },
  ]);
  expect(JSON.stringify(logged)).not.toContain('secret');
});

test('a body that is broken, batched or over 2 MB is refused', async () => {
  const refusals = [];
  for (const body of [
    '{"query":',
    '[{"query":"{__typename}"}]',
    `{"query":"${' '.repeat(2 ** 21)}"}`,
  ]) {
    const response = await send(body);
    refusals.push([response.status, (await response.json()).errors[0].extensions.code]);
  }
  expect(refusals).toEqual([
    [400, 'BAD_REQUEST'],
    [400, 'BAD_REQUEST'],
    [413, 'REQUEST_TOO_LARGE'],
  ]);
});

test('a query may be 12 levels deep, and no more', async () => {
  const around = (leaf) => {
    const loop = (inner) => `timeline(first: 1) { nodes { comment { report { ${inner} } } } }`;
    return `{ report(id: "x") { ${loop(loop(`timeline(first: 1) { nodes { ${leaf} } }`))} } }`;
  };
  expect(await owner.outcome(around('id'))).toBe('OK');
  expect(await owner.outcome(around('actor { id }'))).toBe('QUERY_TOO_DEEP');
});

test('the cost cap follows page sizes, in variables and their defaults too', async () => {
  const query = (declared) =>
    `query (${declared}) { reports(first: $n) { nodes { timeline(first: $n) { nodes { id type } } } } }`;

  expect(await owner.outcome(query('$n: Int'), { n: 20 })).toBe('OK');
  expect(await owner.outcome(query('$n: Int'), { n: 100 })).toBe('QUERY_TOO_COSTLY');
  expect(await owner.outcome(query('$n: Int = 100'))).toBe('QUERY_TOO_COSTLY');
});

test.each([
  [
    'fragments that double',
    `{ viewer { ...F0 } } ${repeat(60, (n) => `fragment F${n} on User { ...F${n + 1} ...F${n + 1} }`)} fragment F60 on User { id }`,
    'QUERY_TOO_COSTLY',
  ],
  [
    'a hundred mutations',
    `mutation { ${repeat(100, (n) => `m${n}: signOut`)} }`,
    'QUERY_TOO_COSTLY',
  ],
  [
    'many copies of the schema',
    `{ __schema { ${repeat(40, (n) => `t${n}: types { ...T }`)} } } fragment T on __Type { ${repeat(40, (n) => `n${n}: name`)} }`,
    'QUERY_TOO_COSTLY',
  ],
  [
    'many copies of long texts',
    `{ reports(first: 100) { nodes { ${repeat(6, (n) => `p${n}: poc`)} } } }`,
    'QUERY_TOO_COSTLY',
  ],
  ['endless fields', `{ ${repeat(50_000, () => '__typename')} }`, 'GRAPHQL_PARSE_FAILED'],
])('%s are refused', async (_name, query, code) => {
  const response = await owner.post(query);
  expect([response.status, (await response.json()).errors[0].extensions.code]).toEqual([400, code]);
});

test("the tools' introspection query is within the limits", async () => {
  expect((await owner.run(getIntrospectionQuery())).subscriptionType.name).toBe('Subscription');
});

test('the health routes answer', async () => {
  for (const path of ['/healthz', '/readyz']) {
    expect(await (await owner.fetch(path)).json()).toEqual({ status: 'ok' });
  }
});
