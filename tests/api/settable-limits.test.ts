import { beforeAll, expect, test } from 'vitest';
import { fakeVideo, uploadVideo } from '../testkit/files';
import { proof, uploadProof } from '../testkit/money-flows';
import { useParley } from '../testkit/parley';
import { draftReport } from '../testkit/reports';
import { createPerson, createTenant } from '../testkit/tenant';

const parley = useParley({
  PARLEY_QUERY_DEPTH: '13',
  PARLEY_QUERY_COST: '26000',
  PARLEY_ATTACHMENT_MB: '1',
  PARLEY_ATTACHMENTS: '2',
  PARLEY_PROGRAM_MB: '3',
  PARLEY_IMPORT_MB: '2',
  PARLEY_VIDEOS: '1',
  PARLEY_IDENTITY_MB: '1',
  PARLEY_IDENTITY_MIN_KB: '64',
  PARLEY_CURRENCIES: 'USD,EUR',
});
let tenant;
beforeAll(async () => {
  tenant = await createTenant(parley);
});

const megabytes = (count) => count * 1024 * 1024;
const errorOf = async (response) => (await response.json()).errors?.[0];
const refusal = (code, limit, unit) => ({
  message: expect.stringContaining(`The limit is ${limit} ${unit}.`),
  extensions: { code, limit },
});

test('a query may be as deep and as costly as the operator allows', async () => {
  const ask = async (query) =>
    errorOf(
      await tenant.owner.fetch('/graphql', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body: JSON.stringify({ query }),
      }),
    );
  const loop = (inner) => `timeline(first: 1) { nodes { comment { report { ${inner} } } } }`;
  const around = (leaf) =>
    `{ report(id: "x") { ${loop(loop(`timeline(first: 1) { nodes { ${leaf} } }`))} } }`;
  expect(await ask(around('actor { id }'))).toBeUndefined();
  expect(await ask(around('comment { report { id } }'))).toMatchObject(
    refusal('QUERY_TOO_DEEP', 13, 'levels'),
  );

  const checks = (count) =>
    `{ ${Array.from({ length: count }, (_, n) => `a${n}: scopeCheck(target: "a.test", inScope: ["a.test"]) { __typename }`).join(' ')} }`;
  expect(await ask(checks(25))).toBeUndefined();
  expect(await ask(checks(26))).toMatchObject(refusal('QUERY_TOO_COSTLY', 26_000, 'points'));
});

test('so it is with the size and the number of attachments', async () => {
  const id = await draftReport(tenant);
  const upload = async (bytes) =>
    errorOf(await tenant.researcher.upload(id, 'poc', Buffer.alloc(bytes)));

  expect(await upload(megabytes(1) + 1)).toMatchObject(refusal('ATTACHMENT_TOO_LARGE', 1, 'MB'));
  expect([await upload(megabytes(1)), await upload(1)]).toEqual([undefined, undefined]);
  expect(await upload(1)).toMatchObject(refusal('TOO_MANY_ATTACHMENTS', 2, 'attachments'));
});

test.each([
  ['attachments', 'PROGRAM_TOO_LARGE', 3],
  ['imports', 'IMPORT_TOO_LARGE', 2],
])("and with the size of a program's %s", async (kind, code, limit) => {
  const response = await tenant.owner.fetch(
    `/files/programs/${tenant.program.id}/${kind}?name=a.csv`,
    {
      method: 'POST',
      body: Buffer.alloc(megabytes(limit) + 1),
    },
  );
  expect(await errorOf(response)).toMatchObject(refusal(code, limit, 'MB'));
});

test('and with the number of videos', async () => {
  const id = await draftReport(tenant);
  const upload = async () =>
    errorOf(await uploadVideo(tenant.researcher, id, 'poc.mp4', fakeVideo('mp4', 1000)));

  expect(await upload()).toBeUndefined();
  expect(await upload()).toMatchObject(refusal('TOO_MANY_VIDEOS', 1, 'videos'));
});

test('and with both bounds on a proof of identity', async () => {
  const researcher = await tenant.addResearcher({ status: 'LIGHT' });
  const upload = async (bytes) =>
    errorOf(await uploadProof(researcher, Buffer.concat([proof], bytes)));

  expect((await upload(63 * 1024)).extensions.fields).toMatchObject([
    { code: 'FILE_TOO_SMALL', detail: '63/64' },
  ]);
  expect(await upload(64 * 1024)).toBeUndefined();
  expect(await upload(megabytes(1) + 1)).toMatchObject(
    refusal('IDENTITY_DOCUMENT_TOO_LARGE', 1, 'MB'),
  );
});

test('a new organization and a new researcher start in the currency that the operator chose', async () => {
  const researcher = await createPerson(parley, 'RESEARCHER');
  const { wallets } = await researcher.run('{ viewer { wallets { currency } } }');
  expect([tenant.organization, ...wallets]).toMatchObject([
    { currency: 'USD' },
    { currency: 'USD' },
  ]);
});
