// Runs every fenced example of docs/api.md, in the order in which a reader meets them.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, symlink } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { hashSync } from '@node-rs/argon2';
import { insertUser } from '@parley/accounts';
import { packagePath, serviceContext } from '@parley/kit';
import { demoPassword } from '@parley/schema';
import { toString } from 'mdast-util-to-string';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { hasCurl } from '../../scripts/find-programs.js';
import { Client } from '../testkit/client';
import { keyOf } from '../testkit/credentials';
import { createHost } from '../testkit/host';
import { CreateReportDocument } from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { advance, finding, submittedReport } from '../testkit/reports';
import { call } from '../testkit/root-fields';
import { createPerson } from '../testkit/tenant';

const parley = useParley();
const { title } = finding;
let team, key, id, folder;

beforeAll(async () => {
  const account = { kind: 'CUSTOMER', username: 'owner', email: 'owner@mail.test' };
  const passwordHash = hashSync(demoPassword, { memoryCost: 8, timeCost: 1 });
  await insertUser(serviceContext(parley.services, null), {
    ...account,
    fullName: 'Ada Lovelace',
    passwordHash,
  });
  const owner = await new Client(parley).signIn('owner', demoPassword);
  const researcher = await createPerson(parley, 'RESEARCHER');
  team = { owner, researcher, program: await (await createHost(parley, owner)).launch('VDP') };
  key = await keyOf(owner, ['REPORTS_READ', 'REPORTS_WRITE', 'REPORTS_PROCESS']);
  id = await submittedReport(team);
  folder = await mkdtemp(join(parley.folder, 'reader-'));
  await symlink(packagePath('node_modules'), join(folder, 'node_modules'));
});

const asReader = (url = parley.url) => ({
  cwd: folder,
  env: { PATH: process.env.PATH, PARLEY_URL: url, PARLEY_KEY: key.accessToken },
});

/** The answers that a shell example prints. */
async function answersOf(script) {
  const { stdout } = await promisify(execFile)('sh', ['-ec', script], asReader());
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A way to Parley whose connections the test can break. */
async function startRelay() {
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(new URL(parley.url).port, '127.0.0.1');
    sockets.push(...[near, far].map((socket) => socket.on('error', () => socket.destroy())));
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const breakAll = () => sockets.splice(0).forEach((socket) => socket.destroy());
  onTestFinished(() => (breakAll(), relay.close()));
  return { url: `http://127.0.0.1:${relay.address().port}`, breakAll };
}

async function checkResumingClient(code) {
  const relay = await startRelay();
  const printed = [];
  let complaints = '';

  function start() {
    const guard = `--import=${packagePath('tests/testkit/loopback-only.js')}`;
    const child = spawn(
      process.execPath,
      [guard, '--input-type=module', '-e', code],
      asReader(relay.url),
    );
    createInterface(child.stdout).on('line', (line) => printed.push(line));
    child.stderr.on('data', (text) => (complaints += text));
    onTestFinished(() => child.kill());
    return child;
  }
  const place = () => readFile(join(folder, 'place.json'), 'utf8').then(JSON.parse, () => ({}));
  const expectPrinted = (...types) =>
    expect.poll(() => printed).toEqual(types.map((type) => `report-${type} ${title}`));

  const first = start();
  await expect.poll(place).toHaveProperty('since');
  relay.breakAll();
  // The client took its starting time from the real clock, and Parley's stands still.
  parley.clock.advance(Date.now() - parley.clock.now());
  await advance(team, id, 'COMMENT');
  await expectPrinted('commented');
  await expect.poll(place).toHaveProperty('after');
  const { after } = await place();

  relay.breakAll();
  await advance(team, id, 'NOTE');
  await expect.poll(place).not.toEqual({ after });
  await Promise.all([once(first, 'close'), first.kill()]);

  await advance(team, id, 'BLOCK');
  const second = start();
  await expectPrinted('commented', 'noted', 'blocked');

  const ended = once(second, 'close');
  await team.owner.run(...call('apiKeyRevoke', key.apiKey));
  expect((await ended)[0]).toBe(1);
  expect(complaints).toContain('Error: UNAUTHENTICATED');
}

/** What each example must do, by its heading, its language and its place among those. */
const checks = {
  async 'API keys: sh 1'(code) {
    expect(await answersOf(code)).toEqual([
      { data: { reports: { nodes: [{ title, status: 'REVIEW_NEW' }] } } },
    ]);
  },
  async 'Signing in: sh 1'(code) {
    expect(await answersOf(code)).toMatchObject([
      { data: { signIn: { username: 'owner' } } },
      { data: { reports: { nodes: [{ author: { username: team.researcher.username } }] } } },
    ]);
  },
  async 'Triage: graphql 1'(code) {
    expect((await key.run(code)).nodes).toMatchObject([
      { id, cvss: { severity: 'CRITICAL' }, viewerActions: expect.arrayContaining(['ACCEPT']) },
    ]);
  },
  async 'Triage: graphql 2'(code) {
    expect(await key.attempt(code, { id })).toEqual({
      data: {
        noteCreate: { id: expect.any(String) },
        reportAccept: { status: 'REMEDIATION_NEW', acceptance: 'TO_FIX' },
      },
    });
  },
  async 'HTTP: sh 1'(code) {
    expect(await answersOf(code)).toEqual([{ data: { viewer: { username: 'owner' } } }]);
  },
  async 'Errors: json 1'(code) {
    const input = { programId: team.program.id, title: 'a'.repeat(256) };
    const { errors } = await team.researcher.attempt(CreateReportDocument, { input });
    expect(errors).toMatchObject([JSON.parse(code)]);
  },
  async 'Subscriptions: graphql 1'(code) {
    await parley.jobsDone();
    const feed = await key.subscribe(code);
    await advance(team, id, 'COMMENT');
    const report = { title, author: { username: team.researcher.username } };
    await expect.poll(() => feed.items).toMatchObject([{ type: 'report-commented', report }]);
  },
  'Resuming: js 1': checkResumingClient,
};

function examplesIn(markdown) {
  const examples = [];
  let heading;
  (function visit(node) {
    if (node.type === 'heading') heading = toString(node);
    if (node.type === 'code') {
      const kind = `${heading}: ${node.lang}`;
      const place = examples.filter(([name]) => name.startsWith(kind)).length + 1;
      examples.push([`${kind} ${place}`, node.value]);
    }
    node.children?.forEach(visit);
  })(unified().use(remarkParse).parse(markdown));
  return examples;
}

const examples = examplesIn(await readFile(packagePath('docs/api.md'), 'utf8'));

test('each example has a check, and each check an example', () => {
  expect(examples.map(([name]) => name)).toEqual(Object.keys(checks));
});

test.for(examples)('%s', ([name, code], { skip }) => {
  skip(code.includes('curl ') && !hasCurl, 'It needs curl.');
  return checks[name](code);
});
