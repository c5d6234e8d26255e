import { expect, type Locator, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const field = (page: Page, name: string | RegExp) =>
  page.getByRole('textbox', { name, exact: true });
export const pageTitle = (page: Page) => page.getByRole('heading', { level: 1 });

export async function goTo(page: Page, name: string) {
  await page
    .getByRole('navigation', { name: 'Main' })
    .getByRole('link', { name: new RegExp(`^${name}`) })
    .click();
}

export async function openReportForm(page: Page) {
  await goTo(page, 'Programs');
  await page.getByRole('link', { name: /^Maison Verte Shop/ }).click();
  await page.getByRole('link', { name: 'Report a vulnerability' }).click();
}

export async function writeReport(page: Page, title: string, description = 'Anyone can do this.') {
  await openReportForm(page);
  await field(page, 'Title').fill(title);
  await field(page, 'Scope URL').fill('https://shop.maisonverte.test/search');
  await field(page, /^CVSS vector/).fill('CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H');
  await field(page, 'Description').fill(description);
  await field(page, 'Proof of concept').fill('1. Open the search\n2. Send `q=1 OR 1=1`');
}

export const region = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const activity = (page: Page) => page.getByRole('list', { name: 'Activity' });

export async function attach(
  page: Page,
  name: string,
  content: string | Buffer,
  within = region(page, 'Attachments'),
) {
  const chooser = page.waitForEvent('filechooser');
  await within.getByRole('button', { name: 'Choose files' }).click();
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
  await expect(page.getByRole('link', { name })).toBeVisible();
  await expect(page.getByRole('progressbar', { name })).toBeHidden();
}

export const pasteImages = (editor: Locator, ...names: string[]) =>
  editor.evaluate(async (target, names) => {
    const canvas = new OffscreenCanvas(40, 30);
    canvas.getContext('2d')?.fillRect(0, 0, 40, 30);
    const png = await canvas.convertToBlob();
    const clipboardData = new DataTransfer();
    for (const name of names) clipboardData.items.add(new File([png], name, { type: png.type }));
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, names);

/** Submits the form, and returns the report's address. */
export async function submitReport(page: Page) {
  await button(page, 'Submit report').click();
  await button(page, 'Send to the team').click();
  await expect(activity(page)).toContainText('submitted the report');
  return page.url();
}

export async function giveVerdict(page: Page, verdict: 'Accept' | 'Reject', reason: string) {
  await button(page, verdict).click();
  await page.getByRole('radiogroup', { name: 'Reason' }).getByText(reason, { exact: true }).click();
  await button(page, `${verdict} report`).click();
}

export async function comment(page: Page, text: string) {
  await field(page, 'Comment').fill(text);
  await button(page, 'Post comment').click();
  await expect(field(page, 'Comment')).toBeEmpty();
}
