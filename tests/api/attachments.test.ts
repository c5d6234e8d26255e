import { randomBytes } from 'node:crypto';
import { request } from 'node:http';
import { beforeAll, expect, test } from 'vitest';
import { countStoredFiles, refusalOf } from '../testkit/files';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { draftReport, submittedReport } from '../testkit/reports';
import { createTenant } from '../testkit/tenant';

const parley = useParley();
let tenant, researcher;
beforeAll(async () => {
  tenant = await createTenant(parley);
  researcher = tenant.researcher;
  await researcher.upload(await draftReport(tenant), 'first', 'makes the folder');
});

const limit = 25 * 1024 * 1024;
const attachmentsOf = async (id) =>
  (await researcher.run(api.ReadReportDocument, { id })).attachments;
const storedFiles = () => countStoredFiles(parley);

test('a file comes back byte for byte, under the name that it had', async () => {
  const id = await draftReport(tenant);
  const [name, bytes] = ['../../preuve "été" 漢字.bin', randomBytes(300_000)];
  await researcher.upload(id, name, bytes);
  await researcher.upload(id, name, '');

  const [first, second] = await attachmentsOf(id);
  expect([first, second]).toMatchObject([
    { name, size: 300_000 },
    { name, size: 0 },
  ]);
  expect(bytes.equals(Buffer.from(await (await researcher.fetch(first.url)).arrayBuffer()))).toBe(
    true,
  );
});

test('a page can only be saved, never shown', async () => {
  const id = await draftReport(tenant);
  await researcher.upload(id, 'poc.html', '<script>alert(1)</script>');

  const { headers } = await researcher.fetch((await attachmentsOf(id))[0].url);
  expect(headers.get('content-type')).toBe('application/octet-stream');
  expect(headers.get('content-disposition')).toMatch(/^attachment; filename="?poc.html/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect(headers.get('content-security-policy')).toContain('sandbox');
  expect(headers.get('cache-control')).toBe('no-store');
});

test('25 MB is taken, and one byte more leaves nothing behind, announced or not', async () => {
  const id = await draftReport(tenant);
  expect((await researcher.upload(id, 'big', Buffer.alloc(limit))).status).toBe(201);
  const before = storedFiles();

  const tooBig = Buffer.alloc(limit + 1);
  for (const body of [tooBig, new Blob([tooBig]).stream()]) {
    expect(await refusalOf(await researcher.upload(id, 'big', body))).toEqual([
      413,
      'ATTACHMENT_TOO_LARGE',
    ]);
  }
  expect(storedFiles()).toBe(before);
  expect(await attachmentsOf(id)).toHaveLength(1);
});

test('an upload that breaks off leaves nothing behind', async () => {
  const id = await draftReport(tenant);
  const before = storedFiles();
  const upload = request(`${parley.url}/files/reports/${id}/attachments?name=cut`, {
    method: 'POST',
    headers: { cookie: researcher.cookie, 'content-length': 1000 },
  });
  upload.on('error', () => {}).write('only the start');
  await expect.poll(storedFiles).toBe(before + 1);

  upload.destroy();
  await expect.poll(storedFiles).toBe(before);
  expect(await attachmentsOf(id)).toEqual([]);
});

test('a report holds 30 files, however many are sent at once', async () => {
  const id = await draftReport(tenant);
  const before = storedFiles();
  const responses = await Promise.all(
    Array.from({ length: 35 }, (_, n) => researcher.upload(id, `${n}.txt`, 'x')),
  );

  const refusals = await Promise.all(responses.filter(({ ok }) => !ok).map(refusalOf));
  expect(refusals).toEqual(Array(5).fill([409, 'TOO_MANY_ATTACHMENTS']));
  expect(storedFiles()).toBe(before + 30);
});

test('a file needs a printable name, and a draft', async () => {
  const id = await draftReport(tenant);
  for (const name of ['', 'a\r\nSet-Cookie: x', 'a\u0000', 'a'.repeat(256)]) {
    expect(await refusalOf(await researcher.upload(id, name, 'x'))).toEqual([
      400,
      'BAD_USER_INPUT',
    ]);
  }
  const late = await researcher.upload(await submittedReport(tenant), 'late.txt', 'x');
  expect(await refusalOf(late)).toEqual([409, 'WRONG_REPORT_STATUS']);
});

test("deleting a draft's file removes its bytes, and a submitted report keeps its own", async () => {
  const id = await draftReport(tenant);
  const upload = async () => (await researcher.upload(id, 'a.txt', 'x')).json();
  const [deleted, kept] = [await upload(), await upload()];
  const before = storedFiles();

  await researcher.run(api.DeleteAttachmentDocument, deleted);
  await expect.poll(storedFiles).toBe(before - 1);
  await researcher.run(api.SubmitReportDocument, { id });
  expect(await researcher.outcome(api.DeleteAttachmentDocument, kept)).toBe('WRONG_REPORT_STATUS');
  expect(await attachmentsOf(id)).toMatchObject([kept]);
});
