import { sql } from 'drizzle-orm';
import { beforeAll, expect, test } from 'vitest';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { draftReport, finding, submittedReport } from '../testkit/reports';
import { createPerson, createTenant } from '../testkit/tenant';

const parley = useParley();
let tenant, researcher;
beforeAll(async () => {
  tenant = await createTenant(parley);
  researcher = tenant.researcher;
});

const create = (fields) => [
  api.CreateReportDocument,
  { input: { programId: tenant.program.id, ...fields } },
];

test("a draft's unwritten text is empty, and submitting names each missing field", async () => {
  const { id } = await researcher.run(...create({ poc: ' \n' }));

  expect(await researcher.run(api.ReadReportDocument, { id })).toMatchObject({
    status: 'DRAFT',
    title: '',
    abstract: '',
    cvss: null,
    viewerActions: ['EDIT', 'SUBMIT', 'DELETE', 'ADD_VIDEO'],
  });
  expect(await researcher.fieldErrors(api.SubmitReportDocument, { id })).toEqual(
    ['title', 'scopeUrl', 'abstract', 'poc'].map((path) => ({ path, code: 'REQUIRED' })),
  );
});

test('text reads back exactly as typed', async () => {
  const text = {
    title: `  <script>alert("x")</script> '; -- Zoë 漢字 👩‍💻 `,
    abstract: '\n# A\r\n\ttab \u001b[31m e\u0301 \\n $1 %s  ',
  };
  const id = await submittedReport(tenant, text);
  expect(await tenant.owner.run(api.ReadReportDocument, { id })).toMatchObject(text);
});

test('an update changes the fields that it gives, and empties a null one', async () => {
  const id = await draftReport(tenant);
  await researcher.run(api.UpdateReportDocument, { id, input: {} });
  await researcher.run(api.UpdateReportDocument, { id, input: { title: 'New', cvssVector: null } });

  expect(await researcher.run(api.ReadReportDocument, { id })).toMatchObject({
    title: 'New',
    abstract: finding.abstract,
    cvss: null,
  });
});

test('a title is limited to 255 characters, however many code units they take', async () => {
  expect(await researcher.outcome(...create({ title: '🐛'.repeat(255) }))).toBe('OK');

  const { errors } = await researcher.attempt(...create({ title: 'a'.repeat(256) }));
  expect(errors[0]).toMatchObject({
    message: 'title is longer than 255 characters.',
    extensions: { code: 'BAD_USER_INPUT', fields: [{ path: 'title', code: 'TOO_LONG' }] },
  });
});

test.each(
  [
    ['title', 'two\nlines', 'FORBIDDEN_CHARACTER', 'U+000A'],
    ['title', 'gpj\u202e.exe', 'FORBIDDEN_CHARACTER', 'U+202E'],
    ['poc', 'a\u0000b', 'FORBIDDEN_CHARACTER', 'U+0000'],
    ['abstract', 'half \ud83d', 'FORBIDDEN_CHARACTER', 'U+D83D'],
    ['programId', 'prg_\u0000', 'FORBIDDEN_CHARACTER', 'U+0000'],
    ['poc', 'a'.repeat(200_001), 'TOO_LONG', '200000'],
    ['cvssVector', `${finding.cvssVector}/ZZ:Q`, 'CVSS_UNKNOWN_METRIC', 'ZZ'],
  ].map(([path, value, code, detail]) => ({ path, value, code, detail })),
)('$path is refused with $code $detail', async ({ value, ...error }) => {
  expect(await researcher.fieldErrors(...create({ [error.path]: value }))).toEqual([error]);
});

test.each(['Untitled report', 'rapport sans titre'])('"%s" is no title', async (title) => {
  const id = await draftReport(tenant, { title });
  expect(await researcher.fieldErrors(api.SubmitReportDocument, { id })).toEqual([
    { path: 'title', code: 'UNTITLED' },
  ]);
});

test("a submitted report can't be edited or sent again", async () => {
  const id = await submittedReport(tenant);
  const input = { title: 'Changed' };
  expect(await researcher.outcome(api.UpdateReportDocument, { id, input })).toBe(
    'WRONG_REPORT_STATUS',
  );
  expect(await researcher.outcome(api.SubmitReportDocument, { id })).toBe('WRONG_REPORT_STATUS');
});

test('a private program takes reports from admitted researchers only, and a VDP from all', async () => {
  const stranger = await createPerson(parley, 'RESEARCHER');
  expect(await stranger.outcome(...create())).toBe('NOT_FOUND');
  expect(await tenant.owner.outcome(...create())).toBe('NOT_FOUND');

  await tenant.invite(stranger, tenant.program, { accepted: false });
  expect(await stranger.outcome(...create())).toBe('INVITATION_NOT_ACCEPTED');

  const vdp = await tenant.addProgram('VDP');
  expect(await stranger.outcome(...create({ programId: vdp.id }))).toBe('OK');
});

test('a paused program takes no submission, and hides no report', async () => {
  const paused = await createTenant(parley);
  const [draft, sent] = [await draftReport(paused), await submittedReport(paused)];
  await parley.services.db.execute(
    sql`update programs.programs set state = 'OFFLINE' where id = ${paused.program.id}`,
  );

  expect(await paused.researcher.outcome(api.SubmitReportDocument, { id: draft })).toBe(
    'PROGRAM_NOT_ONLINE',
  );
  expect((await paused.researcher.run(api.ReadReportDocument, { id: sent })).program).toEqual({
    name: 'Acme Shop',
    organization: { name: 'Acme' },
  });
});
