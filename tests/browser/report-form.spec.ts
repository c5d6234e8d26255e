import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { failOnce } from './support/faults';
import {
  attach,
  button,
  field,
  goTo,
  openReportForm,
  pageTitle,
  pasteImages,
  region,
  submitReport,
  writeReport,
} from './support/steps';
import { callApi, test } from './support/test';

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
  await button(page, 'Send to the team').click();
  await expect(page.getByRole('alertdialog').getByRole('alert')).toContainText('not answering');
  await button(page, 'Cancel').click();

  await submitReport(page);
  await expect(page.getByRole('link', { name: 'mail.txt' })).toHaveCount(1);
  await goTo(page, 'Reports');
  await expect(page.getByRole('row', { name: title })).toHaveCount(1);
});

test('a draft saves itself, outlives a reload, notices another tab and can be deleted', async ({
  signIn,
}) => {
  const page = await signIn('researcher');
  const saved = page.getByText('Draft saved');
  await openReportForm(page);
  await failOnce(page, 'ReportCreate');
  await field(page, 'Description').fill('First notes.');
  await expect(page.getByText('Not saved')).toBeVisible();
  await button(page, 'Try again').click();
  await expect(saved).toBeVisible();
  await attach(page, 'notes.txt', 'To check.');
  const weakness = page.getByRole('combobox', { name: /^CWE/ });
  await weakness.click();
  await weakness.fill('idor');
  await page.getByRole('option', { name: /^CWE-639/ }).click();
  await expect(page.getByText('Saving…')).toBeVisible();
  await expect(saved).toBeVisible();

  await page.reload();
  await expect(pageTitle(page)).toHaveText('Edit draft');
  await expect(field(page, 'Description')).toHaveValue('First notes.');
  await expect(weakness).toHaveValue(/^CWE-639 Authorization/);
  await button(page, 'Remove notes.txt').click();
  await expect(page.getByRole('link', { name: 'notes.txt' })).toBeHidden();

  await callApi(
    page,
    `mutation { reportUpdate(id: "${page.url().split('/').at(-2)}", input: { poc: "From the other tab." }) { id } }`,
  );
  await field(page, 'Title').fill('Cart totals can go negative');
  await button(page, 'Keep my changes').click();
  await expect(field(page, 'Proof of concept')).toHaveValue('From the other tab.');
  await expect(page.getByRole('link', { name: 'Cart totals can go negative' })).toBeVisible();

  await button(page, 'Delete draft').click();
  await button(page, 'Delete the draft').click();
  await expect(page.getByRole('row').first()).toBeVisible();
  await expect(page.getByRole('row', { name: 'Cart totals' })).toBeHidden();
});

test('a tab that is out of date sends nothing that it has not shown', async ({ signIn }) => {
  const page = await signIn('researcher');
  await writeReport(page, 'Sent from an old tab');
  await button(page, 'Submit report').click();
  await expect(button(page, 'Send to the team')).toBeVisible();
  const id = new URL(page.url()).searchParams.get('draft');
  await callApi(page, `mutation { reportUpdate(id: "${id}", input: { poc: "Newer." }) { id } }`);

  await button(page, 'Send to the team').click();
  await button(page, 'Take the other version').click();
  await expect(field(page, 'Proof of concept')).toHaveValue('Newer.');
});

test('the calculator and the vector follow each other, and submitting repeats the warnings', async ({
  signIn,
}) => {
  const page = await signIn('researcher');
  const vector = field(page, 'CVSS vector');
  const score = region(page, 'Severity').getByRole('status');
  const metric = (name) => page.getByRole('radiogroup', { name, exact: true });
  await writeReport(page, 'Calculated', 'See https://youtu.be/abcdefghijk');

  await vector.fill('6.5 (CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:N/A:N)');
  await expect(
    metric('Privileges required (PR)').getByRole('radio', { name: 'Low' }),
  ).toBeChecked();
  await expect(score).toHaveText(/Medium 6.5.*€250.00/);
  await page.getByRole('tab', { name: 'Environmental' }).click();
  await metric('Confidentiality requirement (CR)').getByText('High').click();
  await expect(score).toHaveText(/High 8.3.*Base score 6.5.*€600.00/);

  await metric('CVSS version').getByText('CVSS 4.0').click();
  await page.getByRole('tab', { name: 'Base' }).click();
  await metric('Confidentiality (VC)').getByText('High').click();
  await expect(vector).toHaveValue(
    'CVSS:4.0/AV:N/AC:L/AT:N/PR:N/UI:N/VC:H/VI:N/VA:N/SC:N/SI:N/SA:N',
  );
  await expect(score).toContainText('High 8.7');
  await expectAccessible(page, 'Report a vulnerability');

  await vector.clear();
  await field(page, 'Scope URL').fill('https://pay.maisonverte.test');
  await button(page, 'Submit report').click();
  await expect(page.getByRole('alertdialog').getByRole('status')).toHaveText([
    /out of scope/,
    /no CVSS severity/,
    /hosted elsewhere/,
  ]);
});

test('a video plays, seeks, and stays once the report is submitted', async ({ signIn }) => {
  const page = await signIn('researcher');
  await writeReport(page, 'Filmed');
  await attach(
    page,
    'proof.webm',
    readFileSync('ui-kit/src/video/clip.webm'),
    region(page, 'Videos'),
  );
  await expect(button(page, 'Remove proof.webm')).toBeVisible();
  await submitReport(page);

  const player = page.locator('video');
  await expect(player).toHaveJSProperty('duration', 3);
  await player.evaluate((video) => (video.currentTime = 2));
  await expect(player).toHaveJSProperty('seeking', false);
  await expect(player).toHaveJSProperty('currentTime', 2);
  await expect(button(page, 'Remove proof.webm')).toBeHidden();
});

test('pasted images become attachments of one draft, and the team sees them in the text', async ({
  signIn,
}) => {
  const title = 'Invoices of other customers can be read';
  const researcher = await signIn('researcher');
  const owner = await signIn('owner');
  await writeReport(researcher, title, '![probe](/files/attachments/other)');
  await pasteImages(field(researcher, 'Description'), 'before.png', 'after.png');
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
