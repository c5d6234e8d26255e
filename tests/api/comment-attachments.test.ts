import { hours } from '@parley/kit';
import { beforeAll, expect, test } from 'vitest';
import { countStoredFiles, refusalOf, uploadForComment } from '../testkit/files';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { draftReport, submittedReport } from '../testkit/reports';
import { createTenant } from '../testkit/tenant';

const parley = useParley();
let tenant, researcher, owner, manager;
beforeAll(async () => {
  tenant = await createTenant(parley);
  ({ researcher, owner } = tenant);
  manager = await tenant.addTeammate('MANAGER');
});

const writing = (field, subject) => `mutation ($id: ID!, $files: [ID!]) {
  ${field}(${subject}: $id, body: "See this.", attachmentIds: $files) {
    id editedAt attachments { id name url }
  }
}`;
const [comment, note] = ['commentCreate', 'noteCreate'].map((field) => writing(field, 'reportId'));
const edit = writing('commentUpdate', 'id');

const upload = async (person, reportId, name = 'shot.png') =>
  (await (await uploadForComment(person, reportId, name, 'bytes')).json()).id;
const statusesOf = (id, ...people) =>
  Promise.all(people.map(async (one) => (await one.fetch(`/files/attachments/${id}`)).status));

test('an upload is its uploader’s alone until a comment claims it', async () => {
  const id = await submittedReport(tenant);
  const name = '"><img src=x onerror=alert(1)>.svg';
  const file = await upload(researcher, id, name);
  expect(await statusesOf(file, researcher, owner)).toEqual([200, 404]);

  const { attachments } = await researcher.run(comment, { id, files: [file, file] });
  expect(attachments).toEqual([{ id: file, name, url: `/files/attachments/${file}` }]);
  const response = await owner.fetch(attachments[0].url);
  expect(await response.text()).toBe('bytes');
  expect(response.headers.get('content-type')).toBe('application/octet-stream');
  expect((await owner.run(api.ReadReportDocument, { id })).attachments).toEqual([]);
});

test('a note’s files are the team’s, and use up nothing of a researcher’s', async () => {
  const id = await submittedReport(tenant);
  const lastActivity = () => researcher.run(`{ report(id: "${id}") { updatedAt } }`);
  const before = await lastActivity();
  parley.clock.advance(1_000);

  const files = await Promise.all(Array.from({ length: 30 }, () => upload(owner, id)));
  expect(await statusesOf(files[0], owner, manager, researcher)).toEqual([200, 404, 404]);
  await owner.run(note, { id, files });
  expect(await statusesOf(files[0], owner, manager, researcher)).toEqual([200, 200, 404]);
  expect(await researcher.outcome(api.DeleteAttachmentDocument, { id: files[0] })).toBe(
    'NOT_FOUND',
  );
  expect(await lastActivity()).toEqual(before);

  expect(await refusalOf(await uploadForComment(owner, id, 'a', 'x'))).toEqual([
    409,
    'TOO_MANY_COMMENT_ATTACHMENTS',
  ]);
  expect((await uploadForComment(researcher, id, 'a', 'x')).status).toBe(201);
});

test('a comment claims only its author’s free uploads on its report, or is not posted', async () => {
  const [id, other] = [await submittedReport(tenant), await submittedReport(tenant)];
  const [free, inNote] = [await upload(owner, id), await upload(owner, id)];
  await owner.run(note, { id, files: [inNote] });

  for (const wrong of [inNote, await upload(manager, id), await upload(owner, other), 'att_none']) {
    expect(await owner.fieldErrors(comment, { id, files: [free, wrong] })).toEqual([
      { path: 'attachmentIds', code: 'UNKNOWN_ATTACHMENT' },
    ]);
  }
  expect(await statusesOf(free, researcher)).toEqual([404]);
});

test('an edit adds files and takes none away', async () => {
  const id = await submittedReport(tenant);
  const [first, second] = [await upload(researcher, id), await upload(researcher, id)];
  const posted = await researcher.run(comment, { id, files: [first] });

  expect(await researcher.run(edit, { id: posted.id, files: [first] })).toEqual(posted);
  expect(await researcher.run(edit, { id: posted.id, files: [second] })).toMatchObject({
    editedAt: expect.any(String),
    attachments: [{ id: first }, { id: second }],
  });
  expect(await researcher.outcome(api.DeleteAttachmentDocument, { id: first })).toBe('FORBIDDEN');
});

test('a draft has no comments to upload for', async () => {
  const response = await uploadForComment(researcher, await draftReport(tenant), 'a', 'x');
  expect(await refusalOf(response)).toEqual([409, 'WRONG_REPORT_STATUS']);
});

test('an unclaimed upload goes when its uploader says so, or after a day', async () => {
  const id = await submittedReport(tenant);
  const [withdrawn, forgotten, claimed] = await Promise.all(
    [1, 2, 3].map(() => upload(researcher, id)),
  );
  await researcher.run(comment, { id, files: [claimed] });
  const stored = countStoredFiles(parley);
  await researcher.run(api.DeleteAttachmentDocument, { id: withdrawn });

  async function after(time) {
    parley.clock.advance(time);
    await parley.runChores();
    await researcher.signIn(researcher.username);
    const files = [withdrawn, forgotten, claimed];
    return (await Promise.all(files.map((file) => statusesOf(file, researcher)))).flat();
  }
  expect(await after(hours(23))).toEqual([404, 200, 200]);
  expect(countStoredFiles(parley)).toBe(stored - 1);
  expect(await after(hours(1))).toEqual([404, 404, 200]);
  expect(countStoredFiles(parley)).toBeLessThan(stored - 1);
});
