import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { button, field } from './support/steps';
import { callApi, test } from './support/test';

const row = (page: Page, name: string) => page.getByRole('row').filter({ hasText: name });

async function download(page: Page) {
  const started = page.waitForEvent('download');
  await button(page, 'Download').click();
  const file = await started;
  await button(page, 'I have saved the file').click();
  return { name: file.suggestedFilename(), content: await readFile(await file.path(), 'utf8') };
}

test('a key is made, shown once, used in the playground and revoked', async ({ signIn }) => {
  const page = await signIn('analyst', { path: '/user/profile/settings/api-keys' });
  await expect(page.getByText('No API keys yet')).toBeVisible();

  await button(page, 'New key').click();
  await field(page, 'Name').fill('Triage bot');
  await button(page, 'Create the key').click();
  await expect(page.getByText('Choose at least one scope.')).toBeVisible();
  await page.getByText('Reports read', { exact: true }).click();
  await expectAccessible(page, 'API keys');
  await button(page, 'Create the key').click();

  const token = await field(page, 'API key').inputValue();
  expect(await field(page, 'Try it in a terminal').inputValue()).toContain(`Bearer ${token}'`);
  await page.keyboard.press('Escape');
  await button(page, 'I have copied the key').click();
  await expect(row(page, 'Triage bot')).toContainText('Reports read');

  // Its cookie would pass, so the refusal below shows that the key is what counts.
  const playground = await page.context().newPage();
  const query = 'subscription { reportEvents { type } }';
  await playground.goto(`/playground?${new URLSearchParams({ query })}`);
  await playground.getByRole('button', { name: 'Headers' }).click();
  await playground.getByRole('region', { name: 'Headers' }).click();
  await playground.keyboard.insertText(JSON.stringify({ Authorization: `Bearer ${token}` }));
  await playground.getByRole('button', { name: /^Execute query/ }).click();

  const results = playground.getByRole('region', { name: 'Result Window' });
  const { reports } = await callApi(page, '{ reports(first: 1) { nodes { id } } }');
  await expect(async () => {
    const comment = 'mutation ($id: ID!) { commentCreate(reportId: $id, body: "Seen.") { id } }';
    await callApi(page, comment, reports.nodes[0]);
    await expect(results).toContainText('"type"', { timeout: 2_000 });
  }).toPass();
  expect(await playground.evaluate(() => JSON.stringify(localStorage))).not.toContain(token);

  await row(page, 'Triage bot').getByRole('button', { name: 'Revoke' }).click();
  await button(page, 'Revoke the key').click();
  await expect(page.getByText('No API keys yet')).toBeVisible();
  await expect(results).toContainText('UNAUTHENTICATED');
});

test('an admin sets the VPN up, and revokes what a researcher has downloaded', async ({
  signIn,
}) => {
  const admin = await signIn('admin', { path: '/admin/vpn' });
  await expectAccessible(admin, 'VPN');
  await button(admin, 'Remove').click();
  await button(admin, 'Remove the address').click();
  await expect(field(admin, 'Host')).toBeEmpty();

  const page = await signIn('researcher', { path: '/user/profile/settings/vpn-configurations' });
  await expect(page.getByText('have not set up a VPN server')).toBeVisible();
  await expect(button(page, 'New configuration')).toBeDisabled();

  await field(admin, 'Host').fill('vpn.parley.test');
  await field(admin, 'Port').fill('4443');
  await button(admin, 'Save').click();
  await button(admin, 'Create the server’s file').click();
  expect((await download(admin)).content).toContain('\nport 4443\n');

  await page.reload();
  await expectAccessible(page, 'VPN configurations');
  await button(page, 'New configuration').click();
  await field(page, 'Label').fill('Kali box');
  await button(page, 'Create the configuration').click();
  await expect(button(page, 'I have saved the file')).toBeDisabled();
  await page.keyboard.press('Escape');
  await page.mouse.click(5, 5);
  const profile = await download(page);
  expect(profile.name).toMatch(/^parley-\w{8}\.ovpn$/);
  expect(profile.content).toContain('\nremote vpn.parley.test 4443\n');
  await expect(page.getByText('In use: 2 of 3')).toBeVisible();

  await admin.getByRole('searchbox', { name: 'Search certificates' }).fill('kali');
  await row(admin, 'Kali box').getByRole('button', { name: 'Revoke' }).click();
  await button(admin, 'Revoke the configuration').click();
  await expect(row(admin, 'Kali box')).toContainText('Revoked');
});
