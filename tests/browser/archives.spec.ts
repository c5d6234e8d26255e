import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible } from './support/accessibility';
import { button } from './support/steps';
import { callApi, test } from './support/test';

async function makeAndDownload(page) {
  await button(page, 'New archive').click();
  await button(page, 'Make the archive').click();
  const link = page.getByRole('link', { name: 'Download', exact: true });
  await expect(link).toBeVisible({ timeout: 60_000 });

  const downloading = page.waitForEvent('download');
  await link.click();
  const files = unzipSync(await readFile(await (await downloading).path()));
  return (path) => JSON.parse(strFromU8(files[path]));
}

test('an owner takes the organization’s data and then their own, and deletes an archive', async ({
  signIn,
}) => {
  const page = await signIn('outsider');
  const { organizations } = await callApi(page, '{ organizations { nodes { id name } } }');
  const [{ id, name }] = organizations.nodes;
  await page.goto(`/organizations/${id}/profile`);
  await page.getByRole('link', { name: 'Data export' }).click();

  expect((await makeAndDownload(page))('organization.json')).toMatchObject({ id, name });
  await expectAccessible(page, 'Data export');
  await button(page, 'Delete').click();
  await button(page, 'Delete the archive').click();
  await expect(page.getByText('No archive yet')).toBeVisible();

  await page.goto('/user/profile/settings/export');
  expect((await makeAndDownload(page))('account.json')).toMatchObject({ username: 'outsider' });
});
