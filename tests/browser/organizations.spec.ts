import { expect } from '@playwright/test';
import { picture } from '../testkit/picture';
import { expectAccessible } from './support/accessibility';
import { button, field, goTo, pageTitle } from './support/steps';
import { test } from './support/test';

test('an admin creates an organization, and gives it a profile and a logo', async ({ signIn }) => {
  const page = await signIn('admin', { path: '/organizations' });
  await page.getByRole('link', { name: 'New organization' }).click();
  await button(page, 'Create the organization').click();
  await expect(field(page, 'Name')).toBeFocused();
  const name = `Zinc ${test.info().repeatEachIndex}`;
  await field(page, 'Name').fill(name);
  await expectAccessible(page, 'New organization');
  await button(page, 'Create the organization').click();
  await expect(pageTitle(page)).toHaveText('Team');

  await page.getByRole('link', { name: 'Profile', exact: true }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await picture(400, 100) });
  await expect(page.getByRole('main').locator('img')).toHaveJSProperty('naturalHeight', 64);
  await field(page, 'Name').fill(`${name} Works`);
  await field(page, 'Website').fill('zinc.test');
  await button(page, 'Save').click();
  await expect(field(page, 'Website')).toHaveAccessibleDescription(/https:\/\//);
  await field(page, 'Website').fill('https://zinc.test');
  await button(page, 'Save').click();
  await expect(button(page, `Organization: ${name} Works`)).toBeVisible();
  await expectAccessible(page, 'Profile');

  await goTo(page, 'Organizations');
  await expect(page.getByRole('row', { name: `${name} Works` })).toContainText('Bug Bounty');
  await expectAccessible(page, 'Organizations');
});

test('the help shows what each role can do', async ({ signIn }) => {
  const page = await signIn('developer', { path: '/support' });
  await page.getByRole('link', { name: 'roles and permissions' }).click();
  const answers = (action: string) => page.getByRole('row', { name: action }).getByRole('gridcell');

  await expect(answers('See invoices')).toHaveText([/No/, /No/, /No/, /Yes/, /Yes/, /Yes/]);
  await expect(answers('Delete the program')).toHaveText([/No/, /No/, /No/, /Yes/, /Yes/]);
  await expectAccessible(page, 'Roles and permissions');
});
