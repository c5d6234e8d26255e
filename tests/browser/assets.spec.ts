import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { button, field, goTo } from './support/steps';
import { callApi, test } from './support/test';

const row = (page: Page, text: string) => page.getByRole('row').filter({ hasText: text });

test('an asset is created from a pasted list, once its wrong entry is corrected', async ({
  signIn,
}) => {
  const page = await signIn('asset-manager', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await goTo(page, 'Assets');
  await expectAccessible(page, 'Assets');
  await page.getByRole('link', { name: 'Create an asset' }).click();
  await field(page, 'Title').fill('Loyalty portal');

  const list =
    ' HTTPS://Club.MaisonVerte.test/Points ,192.0.2.300\r\n\r\n*.club.test  192.0.2.0/28\n';
  await page.evaluate((text) => navigator.clipboard.writeText(text), list);
  await field(page, 'Targets').press('ControlOrMeta+V');
  const wrong = field(page, 'Entry to correct 1');
  await expect(wrong).toHaveValue('192.0.2.300');
  await expect(wrong).toHaveAccessibleDescription(/^Enter a valid IP address/);
  await button(page, 'Create the asset').click();
  await expect(wrong).toBeFocused();
  await expectAccessible(page, 'Create an asset');

  await goTo(page, 'Reports');
  await button(page, 'Keep writing').click();
  await wrong.fill('192.0.2.30');
  await field(page, /^Monitoring perimeters/).fill('Club.test, 192.0.2.0/28');
  await button(page, 'Create the asset').click();

  const listed = (name: string) => page.getByRole('region', { name }).getByRole('code');
  await expect(listed('Targets')).toHaveText([
    'https://club.maisonverte.test/Points',
    '192.0.2.30',
    '*.club.test',
    '192.0.2.0/28',
  ]);
  await expect(listed('Monitoring perimeters')).toHaveText(['club.test', '192.0.2.0/28']);
  await expectAccessible(page, 'Loyalty portal');

  await button(page, 'Delete the asset').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Delete the asset' }).click();
  await expect(row(page, 'Online shop')).toBeVisible();
  await expect(row(page, 'Loyalty portal')).toHaveCount(0);
});

test('an asset is handed to a new member of its team, who becomes its manager', async ({
  signIn,
}) => {
  const page = await signIn('asset-manager');
  const { organizations } = await callApi(page, '{ organizations { nodes { id } } }');
  const { assetCreate } = await callApi(
    page,
    'mutation ($input: AssetCreateInput!) { assetCreate(input: $input) { id } }',
    { input: { organizationId: organizations.nodes[0].id, title: 'Seed catalogue' } },
  );
  await page.goto(`/assets/${assetCreate.id}/team`);

  await button(page, 'Add a member').click();
  await row(page, 'Inès Carvalho').getByRole('button', { name: 'Add' }).click();
  await expect(button(page, 'Added')).toBeVisible();
  await button(page, 'Done').click();
  await expect(row(page, 'Inès Carvalho')).toContainText('Developer');

  await button(page, 'Actions for Inès Carvalho').click();
  await page.getByRole('menuitem', { name: 'Make owner of the asset' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('You stay on its team');
  await button(page, 'Change the owner').click();
  await expect(row(page, 'Inès Carvalho')).toContainText('Asset ownerAsset manager');
  await expectAccessible(page, 'Seed catalogue');

  await button(page, 'Actions for Julie Marchand').click();
  await expect(page.getByRole('menuitem')).toHaveText(['Remove from the team']);
});
