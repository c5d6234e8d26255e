// Each stated limit, at it and far past it, on one server with little memory.

import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { Client } from '../../testkit/client';
import { checkedImport, importStep } from '../../testkit/imports';
import { FollowReportsDocument, SignInDocument } from '../../testkit/operations.gen';
import { runParley } from '../../testkit/processes';
import { uploadTo } from '../../testkit/programs';
import { draftReport, step, submittedReport } from '../../testkit/reports';
import { seededStorage } from '../../testkit/seeded-storage';
import { createPerson, createTenant } from '../../testkit/tenant';

const megabyte = 2 ** 20;
const heapMegabytes = 256;
const processMegabytes = 700;

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

function tally(outcomes) {
  const counts = {};
  for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

const outcomeOf = async (response) => (await response.json()).errors?.[0].extensions.code ?? 'OK';

/** Sends up to 4 GB without saying how much is to come, and stops when it is answered. */
async function flood({ server, cookie }, path, type) {
  const headers = { cookie, ...(type && { 'content-type': type }) };
  const sent = request(server.url + path, { method: 'POST', headers }).on('error', () => {});
  const chunk = Buffer.alloc(megabyte, 'a');
  let megabytes = 0;
  const write = () => ++megabytes < 4096 && sent.write(chunk, (error) => error || write());
  write();
  const [response] = await once(sent, 'response');
  const { errors } = await json(response);
  sent.destroy();
  return { status: response.statusCode, message: errors[0].message, megabytes };
}

async function expectCutOff(limit, ...request) {
  expect(await flood(...request)).toEqual({
    status: 413,
    message: expect.stringContaining(`${limit} MB`),
    megabytes: expect.toSatisfy((sent) => sent < limit + 50),
  });
}

async function tryRequests({ owner }) {
  const headers = { 'content-type': 'application/json' };
  const body = '{"query":"{ __typename }"}'.padEnd(2 * megabyte);
  expect(await outcomeOf(await owner.fetch('/graphql', { method: 'POST', headers, body }))).toBe(
    'OK',
  );
  await expectCutOff(2, owner, '/graphql', 'application/json');

  const loop = (inner) => `timeline(first: 1) { nodes { comment { report { ${inner} } } } }`;
  const nested = (loops, leaf) =>
    `{ report(id: "x") { ${times(loops, () => loop).reduce((inner, around) => around(inner), leaf)} } }`;
  expect(await owner.outcome(nested(2, 'timeline(first: 1) { nodes { id } }'))).toBe('OK');
  expect(await owner.outcome(nested(100, 'id'))).toBe('QUERY_TOO_DEEP');
  expect(await owner.outcome(`{ ${'a {'.repeat(600_000)}`)).toBe('GRAPHQL_PARSE_FAILED');
  const variables = `{"a":${'['.repeat(500_000)}${']'.repeat(500_000)}}`;
  const deep = `{"query":"query ($a: ReportFilter) { reports(filter: $a) { totalCount } }","variables":${variables}}`;
  expect(
    await outcomeOf(await owner.fetch('/graphql', { method: 'POST', headers, body: deep })),
  ).toBe('BAD_USER_INPUT');

  const lists = (count) => `{ ${times(count, (n) => `r${n}: reports { totalCount }`).join(' ')} }`;
  expect(await owner.outcome(lists(24))).toBe('OK');
  expect(await owner.outcome(lists(500))).toBe('QUERY_TOO_COSTLY');
}

async function tryTexts(tenant) {
  const full = 'é漢 '.repeat(66_667).slice(0, 200_000);
  const id = await submittedReport(tenant, { abstract: full, poc: full, remediation: full });
  expect(await tenant.owner.outcome(...step('COMMENT', id, { body: full }))).toBe('OK');
  expect(
    await tenant.owner.fieldErrors(...step('COMMENT', id, { body: 'a'.repeat(2_000_000) })),
  ).toMatchObject([{ code: 'TOO_LONG', detail: '200000' }]);
}

async function tryFiles(tenant) {
  const { researcher, owner, draftProgram } = tenant;
  const id = await draftReport(tenant);
  const upload = (size) => researcher.upload(id, 'a.bin', Buffer.alloc(size)).then(outcomeOf);
  expect(tally(await Promise.all(times(4, () => upload(25 * megabyte))))).toEqual({ OK: 4 });
  await expectCutOff(25, researcher, `/files/reports/${id}/attachments?name=a.bin`);
  expect(tally(await Promise.all(times(100, () => upload(10))))).toEqual({
    OK: 26,
    TOO_MANY_ATTACHMENTS: 74,
  });

  expect(await outcomeOf(await uploadTo(owner, draftProgram, Buffer.alloc(20 * megabyte)))).toBe(
    'OK',
  );
  await expectCutOff(20, owner, `/files/programs/${draftProgram.id}/attachments?name=a.bin`);
}

async function tryImports({ owner, program }) {
  async function previewOf(file) {
    const { id, preview } = await checkedImport(owner, program, file, 500);
    await owner.run(...importStep('Cancel', id));
    return preview;
  }
  const row = `,${'a'.repeat(1041)}\n`;
  const file = Buffer.concat([
    Buffer.from('title,notes\n'),
    ...times(200_000, (n) => Buffer.from(`${n}${row}`)),
  ]);
  expect(file.length / megabyte).toBeCloseTo(199.9, 0);
  expect(await previewOf(file)).toMatchObject({ rowCount: 200_000, problemCount: 0 });

  expect(await previewOf(`title\n${'a\n'.repeat(10_000_000)}`)).toMatchObject({
    problems: [{ code: 'TOO_MANY_ROWS' }],
  });
  await expectCutOff(200, owner, `/files/programs/${program.id}/imports?name=a.csv`);
}

async function tryRates({ busy, researcher }) {
  const start = Date.now();
  const outcomes = await Promise.all(
    times(10, async () => {
      const own = [];
      while (own.length < 300) own.push(await busy.outcome('{ __typename }'));
      return own;
    }),
  );
  // On a slow machine they reach into a further minute, which has an allowance of its own.
  const minutes = Math.ceil((Date.now() - start) / 60_000);
  expect(tally(outcomes.flat())).toEqual({
    OK: expect.toSatisfy((count) => count >= 600 && count <= 600 * minutes),
    RATE_LIMITED: expect.any(Number),
  });

  const guess = { login: researcher.username, password: 'wrong' };
  const guesses = times(200, () => new Client(busy.server).outcome(SignInDocument, guess));
  expect(tally(await Promise.all(guesses))).toEqual({
    INVALID_CREDENTIALS: 10,
    TOO_MANY_SIGN_IN_ATTEMPTS: 190,
  });

  const socket = researcher.openSocket();
  const feeds = await Promise.all(
    times(300, () => researcher.subscribe(FollowReportsDocument, {}, socket)),
  );
  await expect
    .poll(() => tally(feeds.map(({ errors }) => errors[0]?.extensions.code ?? 'OK')))
    .toEqual({ OK: 50, TOO_MANY_SUBSCRIPTIONS: 250 });
}

test('each limit admits what it states and refuses far more, in a heap of 256 MB', async () => {
  const { settings, moveTo, tenant } = await seededStorage(async (parley) => {
    const tenant = await createTenant(parley);
    tenant.draftProgram = await tenant.addProgram('VDP', [], { stage: 'DRAFT' });
    tenant.busy = await createPerson(parley, 'RESEARCHER');
    return { tenant };
  });
  const flags = [`--max-old-space-size=${heapMegabytes}`];
  const parley = await runParley(
    ['serve'],
    { ...settings, PARLEY_RATE_LIMITS: 'on' },
    { flags },
  ).ready();
  moveTo(parley);

  for (const tryLimits of [tryRequests, tryTexts, tryFiles, tryImports, tryRates])
    await tryLimits(tenant);

  expect(parley.logs.filter(({ level }) => level === 'error')).toEqual([]);
  // Buffers lie outside the heap, so its cap alone would not notice a body that is held whole.
  if (process.platform === 'linux') {
    const [, peak] = /VmHWM:\s+(\d+) kB/.exec(readFileSync(`/proc/${parley.pid}/status`, 'utf8'));
    expect(peak / 1024).toBeLessThan(processMegabytes);
  }
  expect(await parley.kill('SIGTERM')).toBe(0);
});
