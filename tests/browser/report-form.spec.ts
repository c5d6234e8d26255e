import { expect } from '@playwright/test';
import { failOnce } from './support/faults';
import {
  attach,
  button,
  field,
  goTo,
  openReportForm,
  pageTitle,
  submitReport,
  writeReport,
} from './support/steps';
import { test } from './support/test';

test('errors land on their fields, the first takes the focus, and the text stays', async ({
  signIn,
}) => {
  const page = await signIn('researcher');
  await openReportForm(page);
  await field(page, 'Title').fill('Open redirect');
  await field(page, /^CVSS vector/).fill('CVSS:3.1/AV:N');
  await field(page, 'Description').fill('An hour of work.');
  await button(page, 'Submit report').click();

  await expect(field(page, 'Scope URL')).toBeFocused();
  await expect(field(page, /^CVSS vector/)).toHaveAccessibleDescription(/The metric AC is missing/);
  await expect(field(page, 'Proof of concept')).toHaveAccessibleDescription(/how to reproduce/);

  await goTo(page, 'Reports');
  await button(page, 'Keep writing').click();
  await expect(field(page, 'Description')).toHaveValue('An hour of work.');
});

test('a retry after a failure reuses the draft and its attachment', async ({ signIn }) => {
  const title = 'Password reset tokens never expire';
  const page = await signIn('researcher');
  await writeReport(page, title);
  await attach(page, 'mail.txt', 'A year-old link.');
  await failOnce(page, 'ReportSubmit');
  await button(page, 'Submit report').click();
  await expect(page.getByRole('form').getByRole('alert')).toContainText('not answering');

  await submitReport(page);
  await expect(page.getByRole('link', { name: 'mail.txt' })).toHaveCount(1);
  await goTo(page, 'Reports');
  await expect(page.getByRole('row', { name: title })).toHaveCount(1);
});

test('an unfinished draft is saved, and can be changed after a reload', async ({ signIn }) => {
  const page = await signIn('researcher');
  await openReportForm(page);
  await field(page, 'Description').fill('First notes.');
  await attach(page, 'notes.txt', 'To check.');
  await button(page, 'Save as draft').click();
  await expect(pageTitle(page)).toHaveText('Edit draft');

  await page.reload();
  await expect(field(page, 'Description')).toHaveValue('First notes.');
  await button(page, 'Remove notes.txt').click();
  await expect(page.getByRole('link', { name: 'notes.txt' })).toBeHidden();
  await field(page, 'Title').fill('Cart totals can go negative');
  await button(page, 'Save as draft').click();
  await page.getByRole('link', { name: 'Cart totals can go negative' }).click();
  await expect(page.getByRole('region', { name: 'Progress' })).toContainText(
    'Only you can see this draft',
  );
});

test('payloads in a report are shown as typed, and neither run nor load', async ({ signIn }) => {
  const title = '<img src=x onerror=alert(1)>';
  const script = '<script>alert(2)</script>';
  const researcher = await signIn('researcher');
  const owner = await signIn('owner');
  await writeReport(
    researcher,
    title,
    `${script}\n\n[run](javascript:alert(3)) ![pixel](https://tracker.test/p.png)`,
  );
  await owner.goto(await submitReport(researcher));

  const description = owner.getByRole('region', { name: 'Description' });
  await expect(pageTitle(owner)).toHaveText(title);
  await expect(description).toContainText(script);
  await expect(description.getByRole('link')).toHaveText(['pixel']);
  await expect(description.getByRole('img')).toHaveCount(0);
});

test('pasted images become attachments of one draft, and the team sees them in the text', async ({
  signIn,
}) => {
  const title = 'Invoices of other customers can be read';
  const researcher = await signIn('researcher');
  const owner = await signIn('owner');
  await writeReport(researcher, title, '![probe](/files/attachments/other)');
  await field(researcher, 'Description').evaluate(async (editor) => {
    const canvas = new OffscreenCanvas(40, 30);
    canvas.getContext('2d')?.fillRect(0, 0, 40, 30);
    const png = await canvas.convertToBlob();
    const clipboardData = new DataTransfer();
    for (const name of ['before.png', 'after.png'])
      clipboardData.items.add(new File([png], name, { type: png.type }));
    editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(field(researcher, 'Description')).toHaveValue(
    /!\[before\.png]\(\/files\/.+\)\n!\[after\.png]\(\/files\/.+\)/,
  );
  await owner.goto(await submitReport(researcher));

  const description = owner.getByRole('region', { name: 'Description' });
  await expect(description.getByRole('img')).toHaveCount(2);
  await expect(description.getByRole('img', { name: 'after.png' })).toHaveJSProperty(
    'naturalWidth',
    40,
  );
  await expect(description.getByRole('link')).toHaveText(['probe']);
  await goTo(researcher, 'Reports');
  await expect(researcher.getByRole('row', { name: title })).toHaveCount(1);
  await expect(researcher.getByRole('row', { name: 'Untitled report' })).toHaveCount(0);
});

test('undo takes back a format, and leaves what was typed', async ({ signIn }) => {
  const page = await signIn('researcher');
  await openReportForm(page);
  const description = field(page, 'Description');
  await description.pressSequentially('Any user');
  await description.press('ControlOrMeta+a');
  await description.press('ControlOrMeta+k');
  await expect(description).toHaveValue('[Any user](https://)');
  await expect(page.getByRole('dialog')).toBeHidden();
  await description.press('ControlOrMeta+z');
  await expect(description).toHaveValue('Any user');
});
