import { countUp, hours, serviceContext } from '@parley/kit';
import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { auditLogOf } from '../testkit/audit';
import { fakeVideo, refusalOf, uploadForComment, uploadVideo } from '../testkit/files';
import * as api from '../testkit/operations.gen';
import { useParley } from '../testkit/parley';
import { readPdf, squeezed } from '../testkit/pdf';
import { picture } from '../testkit/picture';
import { draftReport, finding, step, submittedReport } from '../testkit/reports';
import { createPerson, createTenant, euros } from '../testkit/tenant';

const parley = useParley({ PARLEY_RATE_LIMITS: 'on' });
let tenant, owner, researcher;
beforeAll(async () => {
  tenant = await createTenant(parley);
  ({ owner, researcher } = tenant);
});

const download = (id, query = '', person = owner) =>
  person.fetch(`/files/reports/${id}/pdf${query}`);
const pdfOf = async (id, query) => readPdf(await download(id, query));
const pdfWith = async (text) => pdfOf(await submittedReport(tenant, text));
const idOf = async (upload) => (await (await upload).json()).id;
const act = (person, field, args) => person.run(`mutation { ${field}(${args}) { id } }`);

describe('a handled report', () => {
  let id, number;
  beforeAll(async () => {
    id = await draftReport(tenant);
    await researcher.upload(id, 'dump.sql', Buffer.alloc(2_048));
    await uploadVideo(researcher, id, 'demo.mp4', fakeVideo());
    await parley.services.db.execute(
      sql`update reports.reports set vulnerability_type = 'A05:2025', cwe_id = 89 where id = ${id}`,
    );
    await researcher.run(api.SubmitReportDocument, { id });
    await owner.run(api.PostCommentDocument, { id, body: 'We can **reproduce** it.' });

    const file = await idOf(uploadForComment(owner, id, 'secret-file.png', await picture()));
    const body = `secret note ![](/files/attachments/${file})`;
    await act(
      owner,
      'noteCreate',
      `reportId: "${id}", body: "${body}", attachmentIds: ["${file}"]`,
    );
    await owner.run(api.PostCommentDocument, { id, body: `![lost](/files/attachments/${file})` });
    await act(owner, 'reportRename', `id: "${id}", alias: "secret alias"`);
    await owner.run(api.AcceptReportDocument, { id });
    await owner.run(api.RewardReportDocument, { id, amount: euros(1_000), key: id });
    await act(owner, 'reportAnnounceFix', `id: "${id}", message: "secret branch"`);
    ({ number } = await owner.run(`{ report(id: "${id}") { number } }`));
  });

  test('prints its facts, text, files and conversation', async () => {
    const response = await download(id);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': expect.stringMatching(`^attachment; filename="?report-${number}.pdf`),
      'cache-control': 'no-store',
    });
    const { text, pages } = await readPdf(response);
    for (const expected of [
      `Report #${number} ${finding.title} Critical 9.8`,
      'Program Acme Shop',
      `Author ${researcher.username}`,
      `Target ${finding.scopeUrl}`,
      'A05:2025 · Injection',
      'CWE-89',
      finding.cvssVector,
      'Status Being fixed Verdict Accepted: to fix Reward €1,000.00',
      'The sort parameter is not escaped.',
      'GET /search?sort=1;select pg_sleep(5)',
      'dump.sql File 2 kB demo.mp4 Video',
      `${researcher.username} submitted the report`,
      'We can reproduce it.',
      `${owner.username} paid a reward · €1,000.00`,
      `Page 1 of ${pages.length}`,
    ]) {
      expect(text).toContain(expected);
    }
  });

  test('prints in French, and refuses a language that it lacks', async () => {
    const { text } = await pdfOf(id, '?locale=fr-FR');
    for (const expected of [
      'Critique 9,8',
      'Prime 1 000,00 €',
      'Preuve de concept',
      'Page 1 sur',
    ]) {
      expect(text).toContain(expected);
    }
    expect(await refusalOf(await download(id, '?locale=de-DE'))).toEqual([400, 'BAD_USER_INPUT']);
  });

  test('prints nothing internal, even a note’s image that a comment points to', async () => {
    const { text, imageCount } = await pdfOf(id);
    expect(text).not.toMatch(/secret|undefined/);
    expect(imageCount).toBe(0);
  });

  test('is audited when it is exported, and so is an admin’s reading', async () => {
    const admin = await createPerson(parley, 'ADMIN');
    const { length } = await auditLogOf(parley, tenant);
    await readPdf(await download(id, '', admin));
    expect((await auditLogOf(parley, tenant)).slice(length).map(({ action }) => action)).toEqual([
      'report-read-by-admin',
      'report-exported',
    ]);
  });

  test('is a costly action to export', async () => {
    const manager = await tenant.addTeammate('MANAGER');
    const ctx = serviceContext(parley.services, null);
    for (let n = 0; n < 59; n++) await countUp(ctx, `export-pdf:${manager.id}`, hours(1));
    await readPdf(await download(id, '', manager));
    expect((await refusalOf(await download(id, '', manager)))[1]).toBe('TOO_MANY_REPEATS');
  });
});

test('letters of many scripts show, and what has no shape shows as its code', async () => {
  const words = ['Zoë 漢字', 'Привет', 'Γειά', '日本語のカナ', '한국어', '简体', 'שלום', '😀'];
  const { letters } = await pdfWith({
    title: 'Zoë 漢字',
    abstract: `${words.join(' - ')}\n\n\u001b[31m a\u200bb \u202e \u0c95`,
    poc: '```\nZoë 漢字 \u001b\n```',
  });
  for (const word of words) expect(letters).toContain(squeezed(word));
  expect(letters).toContain('[U+001B][31ma[U+200B]b[U+202E][U+0C95]');
  expect(letters).toContain('Zoë漢字[U+001B]');
});

test('payloads read as typed in every field and file name, and do nothing', async () => {
  const payload = (place) =>
    `<script>alert('${place}')</script><svg onload=alert(1)><!-- != --> =2+3 ) /S /JavaScript (`;
  const fields = ['title', 'abstract', 'poc', 'remediation'];
  const id = await draftReport(tenant, {
    ...Object.fromEntries(fields.map((field) => [field, payload(field)])),
    abstract: `Inline: ${payload('abstract')}`,
    scopeUrl: 'https://shop.acme.test/?q="><script>alert(1)</script>',
  });
  await researcher.upload(id, payload('file'), 'x');
  await uploadVideo(researcher, id, payload('video'), fakeVideo());
  await researcher.run(api.SubmitReportDocument, { id });
  const file = await idOf(uploadForComment(owner, id, payload('pasted'), 'x'));
  const body = payload('comment');
  await act(
    owner,
    'commentCreate',
    `reportId: "${id}", body: "${body}", attachmentIds: ["${file}"]`,
  );
  await act(owner, 'reportBlock', `id: "${id}", reason: "${payload('reason')}"`);

  const { letters, actions } = await pdfOf(id);
  for (const place of [...fields, 'file', 'video', 'pasted', 'comment', 'reason']) {
    expect(letters).toContain(squeezed(payload(place)));
  }
  expect(letters).toContain('?q="><script>alert(1)</script>');
  expect(actions).toEqual([]);
});

test("a step's words are not read as Markdown, and a mediation is told in full", async () => {
  const id = await submittedReport(tenant);
  await owner.run(...step('BLOCK', id, { reason: '__proto__ and ..\\..\\*x*' }));
  const mediation = await researcher.run(...step('REQUEST_MEDIATION', id));
  const admin = await createPerson(parley, 'ADMIN');
  await act(admin, 'mediationResolve', `id: "${mediation.id}", input: { outcome: "It is fair." }`);

  const { letters } = await pdfOf(id);
  for (const text of ['__proto__ and ..\\..\\*x*', 'mediation · Reward', 'too low.', 'is fair.']) {
    expect(letters).toContain(squeezed(text));
  }
});

test('a user waits for one PDF at a time', async () => {
  const id = await submittedReport(tenant);
  const responses = await Promise.all([download(id), download(id)]);
  const [made, refused] = responses.toSorted((one, other) => one.status - other.status);
  expect(await refusalOf(refused)).toEqual([429, 'TOO_MANY_PDFS']);
  expect((await readPdf(made)).letters).toBe((await pdfOf(id)).letters);
});

test('only a web address is a link, and each link says where it leads', async () => {
  const dead = ['[a](javascript:alert(1))', '[b](file:///etc/passwd)', '[c](/files/x)', '<x:y>'];
  const { letters, links, actions } = await pdfWith({
    abstract: `[https://bank.test](https://evil.test/a) http://shop.test/b ${dead.join(' ')}`,
  });
  expect(links).toEqual(['https://evil.test/a', 'http://shop.test/b']);
  expect(actions).toEqual(['URI']);
  expect(letters).toContain('https://bank.test(https://evil.test/a)');
  expect(letters).toContain(dead.join(''));
});

test('a long line of code, a long word and a long cell lose no character', async () => {
  const line = Array.from({ length: 300 }, (_, n) => `${n}%2F`).join('');
  const { letters } = await pdfWith({
    poc: `\`\`\`\n${line}!\n\`\`\`\n\n${line}?\n\n| a |\n| - |\n| ${line.slice(0, 300)}; |`,
  });
  const withoutMargins = letters.replace(/Parley.*?Page\d+of\d/g, '');
  for (const whole of [`${line}!`, `${line}?`, `${line.slice(0, 300)};`]) {
    expect(withoutMargins).toContain(whole);
  }
});

test('only the report’s own sound pictures load, and the others become captions', async () => {
  const png = await picture(300);
  const id = await draftReport(tenant);
  const files = {
    png,
    webp: await sharp(png).webp().toBuffer(),
    svg: '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9"/></svg>',
    cut: png.subarray(0, png.length / 2),
    vast: await picture(5_001),
  };
  const lines = ['![remote](https://elsewhere.test/a.png)'];
  for (const [name, bytes] of Object.entries(files)) {
    lines.push(`![${name}](/files/attachments/${await idOf(researcher.upload(id, name, bytes))})`);
  }
  const foreign = await idOf(researcher.upload(await draftReport(tenant), 'a.png', png));
  lines.push(`![foreign](/files/attachments/${foreign})`);
  await researcher.run(api.UpdateReportDocument, { id, input: { poc: lines.join('\n\n') } });
  await researcher.run(api.SubmitReportDocument, { id });
  const pasted = await idOf(uploadForComment(owner, id, 'pasted.png', png));
  const body = `![](/files/attachments/${pasted})`;
  await act(
    owner,
    'commentCreate',
    `reportId: "${id}", body: "${body}", attachmentIds: ["${pasted}"]`,
  );

  const { text, imageCount } = await pdfOf(id);
  expect(imageCount).toBe(3);
  for (const caption of [
    '![remote](https://elsewhere.test/a.png)',
    'svg',
    'cut',
    'vast',
    '![foreign]',
  ]) {
    expect(text).toContain(`Image not shown: ${caption}`);
  }
});

test('text that is too intricate is printed as typed, and one of endless lines is cut', async () => {
  const { text, letters, pages } = await pdfWith({
    abstract: `${'>'.repeat(2_000)}quoted`,
    poc: `\`\`\`\n${'\n'.repeat(199_000)}\`\`\``,
  });
  expect(text).toContain('This text is too intricate to format');
  expect(letters).toContain(`${'>'.repeat(2_000)}quoted`);
  expect(text).toContain('This text is too long to print in full.');
  expect(text).toContain(finding.remediation);
  expect(pages.length).toBeLessThan(200);
});

test('a flood of comments cuts the conversation, and does not bar the export', async () => {
  const id = await submittedReport(tenant);
  const padded = (word) => `${word}${' '.repeat(199_000)}`;
  for (const word of ['first', 'second', 'third', 'fourth']) {
    await researcher.run(api.PostCommentDocument, { id, body: `${padded(word)}\n\n.` });
  }
  const { text } = await pdfOf(id);
  expect(text).toContain('third');
  expect(text).not.toContain('fourth');
  expect(text).toContain('Parley has 1 later entry.');
});
