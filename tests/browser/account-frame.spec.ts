import { demoPassword } from '@parley/schema';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { failOnce } from './support/faults';
import { button, field, pageTitle } from './support/steps';
import { callApi, test } from './support/test';

const accountPages = (page: Page) =>
  page.getByRole('navigation', { name: 'Profile and settings' }).getByRole('link');

test('a sensitive action asks for the password, and then goes ahead by itself', async ({
  signIn,
}) => {
  const page = await signIn('manager', { path: '/user/profile/settings/email' });
  const dialog = page.getByRole('dialog', { name: 'Confirm your password' });
  // Signing in counts as confirming, for longer than a test can wait.
  async function sendUnconfirmed() {
    await failOnce(
      page,
      'EmailChangeRequest',
      'before',
      'authentication.missing_password_confirmation_header',
    );
    await button(page, 'Send the link').click();
  }

  await field(page, 'New address').fill('moved@maisonverte.test');
  await sendUnconfirmed();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('form').getByRole('alert')).toContainText('Nothing was changed');
  await expect(field(page, 'New address')).toHaveValue('moved@maisonverte.test');

  await sendUnconfirmed();
  await dialog.getByLabel('Password', { exact: true }).fill('wrong');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Your password is invalid.');
  await expectAccessible(page, 'E-mail address');

  await dialog.getByLabel('Password', { exact: true }).fill(demoPassword);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('main')).toContainText('Your address changes once you open it.');
  await expect(dialog).toBeHidden();
});

test('each kind of user has their own pages, and their language follows them', async ({
  signIn,
  visit,
}) => {
  const admin = await signIn('admin', { path: '/user' });
  await expect(admin).toHaveURL('/user/profile/profile/public');
  await expect(accountPages(admin)).toHaveText([
    'Public information',
    'E-mail address',
    'Password',
    'Two-factor authentication',
    'Sessions',
    'API keys',
    'Notifications',
    'Language and theme',
    'Export my data',
    'Delete my account',
  ]);

  await accountPages(admin).getByText('Language and theme').click();
  await expectAccessible(admin, 'Language and theme');
  await admin.getByRole('radiogroup', { name: 'Language' }).getByText('Français').click();
  await expect(pageTitle(admin)).toHaveText('Langue et thème');

  const elsewhere = await visit('/signin');
  await callApi(
    elsewhere,
    'mutation ($input: SignInInput!) { signIn(input: $input) { __typename } }',
    {
      input: { login: 'admin', password: demoPassword },
    },
  );
  await elsewhere.goto('/user/profile/settings/language');
  await expect(pageTitle(elsewhere)).toHaveText('Langue et thème');

  await admin.getByRole('radiogroup', { name: 'Langue' }).getByText('English').click();
  await expect(pageTitle(admin)).toHaveText('Language and theme');
});

test('the directory opens in a new window for members, and invites the others', async ({
  signIn,
}) => {
  const member = await signIn('researcher');
  const opened = member.waitForEvent('popup');
  await member.getByRole('link', { name: 'Researchers opens in a new window' }).click();
  await expect(await opened).toHaveURL('/researchers');

  const newcomer = await signIn('newcomer', { viewport: { width: 390, height: 844 } });
  await button(newcomer, 'Menu').click();
  await button(newcomer, 'Researchers').click();
  await button(newcomer, 'See how to join').click();
  await expect(newcomer).toHaveURL('/user/profile/settings/community');
  await expect(newcomer.getByRole('dialog')).toHaveCount(0);
});
