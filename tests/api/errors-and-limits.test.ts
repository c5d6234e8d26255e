import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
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

test.each(['comments', 'timeline_entries'])(
  'a failure to write %s is masked, rolled back, and logged without the text',
  async (name) => {
    const table = sql`reports.${sql.identifier(name)}`;
    const start = parley.logs.length;
    const id = await submittedReport(tenant);
    const { db } = parley.services;
    await db.execute(sql`alter table ${table} add constraint broken check (false) not valid`);
    onTestFinished(() => db.execute(sql`alter table ${table} drop constraint broken`));

    const response = await owner.post(api.PostCommentDocument, { id, body: 'Top\n    at secret' });
    const { errors } = await response.json();
    expect(errors).toEqual([
      expect.objectContaining({
        message: 'Something went wrong on our side. Try again later or contact support.',
        extensions: { code: 'INTERNAL_SERVER_ERROR' },
      }),
    ]);

    const logged = parley.logs.slice(start).filter(({ level }) => level === 'error');
    expect(logged).toMatchObject([
      {
        requestId: response.headers.get('x-request-id'),
        error: { message: expect.stringContaining('Query failed with 23514') },
      },
    ]);
    expect(JSON.stringify(logged)).not.toContain('secret');
    expect(await db.$count(sql`reports.comments`)).toBe(0);
  },
);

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
    'a hundred totals',
    `{ organization(id: "x") { figures { ${repeat(100, (n) => `t${n}: total { __typename }`)} } } }`,
    'QUERY_TOO_COSTLY',
  ],
  [
    'a hundred ranks for chosen days',
    `{ viewer { ${repeat(100, (n) => `r${n}: ranking(from: "${1900 + n}-01-01") { rank }`)} } }`,
    'QUERY_TOO_COSTLY',
  ],
  [
    'charts with 1,600 fields for each step',
    `{ organization(id: "x") { figures { overTime { ${repeat(40, (n) => `r${n}: reports { ...R }`)} } } } } fragment R on ReportFigures { ${repeat(40, (n) => `n${n}: new`)} }`,
    'QUERY_TOO_COSTLY',
  ],
  // Validation compares each with every other, until GraphQL's own budget for that runs out.
  [
    '5,000 copies of a field',
    `{ ${repeat(4_990, () => '__typename')} }`,
    'GRAPHQL_VALIDATION_FAILED',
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
    const response = await owner.fetch(path);
    expect(await response.json()).toEqual({ status: 'ok' });
    expect(response.headers.get('x-content-type-options')).toBe('nosniff');
  }
});

test('an answer may hold 25 million characters, and no more', async () => {
  const id = await submittedReport(tenant, { poc: 'a'.repeat(200_000) });
  const copies = (count) => `{ report(id: "${id}") { ${repeat(count, (n) => `p${n}: poc`)} } }`;
  expect(await owner.outcome(copies(125))).toBe('OK');
  expect(await owner.outcome(copies(126))).toBe('ANSWER_TOO_LARGE');
});

test.each([
  [
    'BAD_USER_INPUT',
    {
      query:
        'mutation ($l: String = "a") { signIn(input: { login: $l, password: "hunter2" }) { id } }',
      variables: { l: null },
    },
  ],
  ['OPERATION_RESOLUTION_FAILURE', { query: 'query A { __typename }', operationName: 'B' }],
  [
    'PERSISTED_QUERY_NOT_SUPPORTED',
    { extensions: { persistedQuery: { version: 1, sha256Hash: 'a' } } },
  ],
])("a client's mistake is %s, and not a fault to log", async (code, body) => {
  const start = parley.logs.length;
  const { errors } = await (await send(JSON.stringify(body))).json();
  expect(errors[0].extensions.code).toBe(code);
  expect(JSON.stringify(parley.logs.slice(start))).not.toMatch(/"level":"error"|hunter2/);
});

test('a client that offers to upgrade to HTTP/2 is answered over HTTP/1.1', async () => {
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const sent = request(`${parley.url}/graphql`, { method: 'POST', headers });
  const [response] = await once(sent.end('{"query":"{ __typename }"}'), 'response');
  expect(await json(response)).toEqual({ data: { __typename: 'Query' } });
});
