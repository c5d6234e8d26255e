import { demoPassword } from '@parley/schema';
import { expect, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { TOTP } from 'otpauth';
import { startTwilio } from '../testkit/twilio';
import { expectAccessible } from './support/accessibility';
import { enterPassword, link, signOut, turnOnTwoFactor } from './support/entering';
import { button, field, goTo, pageTitle } from './support/steps';
import { callApi, test } from './support/test';

const settings = '/user/profile/settings';
const day = 24 * 60 * 60 * 1000;
const inWords = (time: number) => new Date(time).toLocaleDateString('en-GB', { dateStyle: 'long' });

const main = (page: Page) => page.getByRole('main');
const question = (page: Page) => page.getByRole('alertdialog');
const answer = (page: Page, name: string) => question(page).getByRole('button', { name }).click();
const isSignedIn = async (page: Page) => (await callApi(page, '{ viewer { id } }')).viewer !== null;

async function followMailedLink(page: Page, action: string) {
  await link(page, 'open its outbox').click();
  await link(page, action).click();
}

async function saveBackupCodes(page: Page) {
  const codes = (await field(page, 'Backup codes').inputValue()).split('\n');
  await page.getByText('I have saved these codes').click();
  await button(page, 'Continue').click();
  return codes;
}

async function requireTwoFactorFrom(admin: Page, time: number) {
  const input = {
    isOrganizationSignUpOpen: true,
    isResearcherSignUpOpen: true,
    vpnConfigurationsPerResearcher: 3,
    twoFactorMandatoryFrom: new Date(time).toISOString().slice(0, 10),
  };
  await callApi(
    admin,
    'mutation ($input: PlatformSettingsInput!) { platformSettingsUpdate(input: $input) { id } }',
    { input },
  );
}

async function openUser(admin: Page, username: string) {
  await admin.goto(`/admin/users?search=${username}`);
  await link(admin, username).click();
  await expect(pageTitle(admin)).toHaveText(username);
}

test('a researcher ends sessions, changes address and password, and nearly leaves', async ({
  ownParley,
  signIn,
}) => {
  const { url: baseURL } = await ownParley('demo');
  const userAgent = 'Mozilla/5.0 (Windows NT 10.0; rv:140.0) Gecko/20100101 Firefox/140.0';
  const laptop = await signIn('researcher', { baseURL, userAgent });
  const tablet = await signIn('researcher', { baseURL });
  const page = await signIn('researcher', { baseURL, path: `${settings}/sessions` });

  await test.step('sessions', async () => {
    await expectAccessible(page, 'Sessions');
    const firefox = page.getByRole('row', { name: /Firefox on Windows/ });
    await expect(firefox).toContainText('127.0.0.1');
    await firefox.getByRole('button', { name: 'End' }).click();
    await answer(page, 'End the session');
    await expect(question(page)).toBeHidden();
    await expect(firefox).toBeHidden();
    await expect(laptop.getByRole('dialog', { name: 'Your session has expired' })).toBeVisible();
    expect(await isSignedIn(tablet)).toBe(true);

    await button(page, 'End all others').click();
    await answer(page, 'End the sessions');
    await expect(page.getByRole('row')).toHaveText([/Browser/, /This one/]);
    expect(await isSignedIn(tablet)).toBe(false);
  });

  await test.step('address', async () => {
    await link(page, 'E-mail address').click();
    await field(page, 'New address').fill('moved@hunters.test');
    await button(page, 'Send the link').click();
    await expect(main(page)).toContainText('A link for moved@hunters.test is in the outbox.');
    await expectAccessible(page, 'E-mail address');
    const current = page.getByRole('region', { name: 'Current address' });
    await expect(current).not.toContainText('moved@hunters.test');

    await followMailedLink(page, 'Confirm this address');
    await button(page, 'Use this address').click();
    await expect(pageTitle(page)).toHaveText('Your address is changed');
    await page.goto(`${settings}/email`);
    await expect(current).toContainText('moved@hunters.test');
  });

  const newPassword = 'Seven-otters-ferry-4-lamps';
  await test.step('password', async () => {
    await link(page, 'Password').click();
    await field(page, 'Current password').fill('Not-the-password-1');
    await field(page, 'New password').fill(newPassword);
    await button(page, 'Send the link').click();
    await expect(field(page, 'Current password')).toHaveAccessibleDescription(/not your password/);
    await expect(field(page, 'New password')).toHaveValue(newPassword);
    await expectAccessible(page, 'Password');

    await field(page, 'Current password').fill(demoPassword);
    await button(page, 'Send the link').click();
    await followMailedLink(page, 'Confirm the change');
    await button(page, 'Confirm the change').click();
    await expect(pageTitle(page)).toHaveText('Your password is changed');
  });

  await test.step('deletion', async () => {
    await page.goto(`${settings}/delete-my-account`);
    await expect(main(page)).toContainText(/Your wallet still holds €[\d,.]+/);
    await expectAccessible(page, 'Delete my account');
    await button(page, 'Delete my account').click();
    await expect(question(page)).toContainText('moved@hunters.test');
    await answer(page, 'Send the link');
    await followMailedLink(page, 'Confirm the deletion');
    await button(page, 'Delete my account').click();
    await button(page, 'Sign in').click();

    await enterPassword(page, 'moved@hunters.test', newPassword);
    await link(page, 'cancel the deletion').click();
    const { viewer } = await callApi(page, '{ viewer { deletionDueAt } }');
    const dueAt = Date.parse(viewer.deletionDueAt);
    expect(Math.round((dueAt - Date.now()) / day)).toBe(28);
    await expect(main(page)).toContainText(`Deletion is set for ${inWords(dueAt)}`);
    await button(page, 'Cancel the deletion').click();
    await expect(button(page, 'Delete my account')).toBeEnabled();
    await expect(link(page, 'cancel the deletion')).toBeHidden();
  });
});

test.describe('with text messages', () => {
  let twilio;
  test.beforeAll(async () => (twilio = await startTwilio()));
  test.afterAll(() => twilio.stop());

  test('two-factor is announced, set up, reset, and at last demanded', async ({
    ownParley,
    signIn,
  }) => {
    const { url: baseURL } = await ownParley('demo', twilio.settings);
    const admin = await signIn('admin', { baseURL });
    await requireTwoFactorFrom(admin, Date.now() + 10 * day);
    const page = await signIn('analyst', { baseURL });

    await test.step('set-up by text message', async () => {
      await link(page, 'Set it up now').click();
      await expectAccessible(page, 'Two-factor authentication');
      await button(page, 'Set up text messages').click();
      await field(page, 'Phone number').fill('+33 6 12 34 56 78');
      await button(page, 'Send a code').click();
      await button(page, 'Send again').click();
      await expect(page.getByRole('dialog')).toContainText('We have sent a new code');
      expect(twilio.messages.map(({ to }) => to)).toEqual(['+33612345678', '+33612345678']);

      const code = field(page, 'Six-digit code');
      await code.fill(twilio.lastCode() === '000000' ? '111111' : '000000');
      await expect(code).toHaveAccessibleDescription(/This code is wrong/);
      await code.pressSequentially(twilio.lastCode());
    });

    await test.step('the backup codes stay until they are saved', async () => {
      const shown = await field(page, 'Backup codes').inputValue();
      await page.keyboard.press('Escape');
      await button(page, 'Continue').click();
      await expect(page.getByRole('dialog')).toContainText('Copy or download the codes');
      const downloading = page.waitForEvent('download');
      await button(page, 'Download').click();
      expect(await readFile(await (await downloading).path(), 'utf8')).toContain(shown);
      expect(await saveBackupCodes(page)).toHaveLength(10);
      await expect(main(page)).toContainText('the phone number ending in 78');
      await expect(link(page, 'Set it up now')).toBeHidden();

      await button(page, 'Get new codes').click();
      await answer(page, 'Replace the codes');
      expect(shown).not.toContain((await saveBackupCodes(page))[0]);
      await expectAccessible(page, 'Two-factor authentication');
    });

    await test.step('sign-in by text message', async () => {
      await signOut(page);
      await enterPassword(page, 'analyst', demoPassword);
      await expect(field(page, 'One-time code')).toBeVisible();
      await field(page, 'One-time code').fill(twilio.lastCode());
      await expect(button(page, 'Account: analyst')).toBeVisible();
    });

    await test.step('an admin resets another’s factor, and turns off their own', async () => {
      await openUser(admin, 'analyst');
      await expect(main(admin)).toContainText('ending in 78. 10 backup codes are left.');
      await button(admin, 'Reset the second factor').click();
      await answer(admin, 'Reset the second factor');
      await expect(main(admin)).toContainText('This account has no second factor.');
      expect(await isSignedIn(page)).toBe(false);

      await turnOnTwoFactor(admin);
      await button(admin, 'Turn off').click();
      await answer(admin, 'Turn off');
      await expect(main(admin)).toContainText('Your password alone signs you in.');
    });

    await test.step('the day comes', async () => {
      await requireTwoFactorFrom(admin, Date.now());
      await page.goto('/signin?next=/reports');
      await enterPassword(page, 'analyst', demoPassword);
      await expect(main(page)).toContainText('A second factor has been mandatory');
      await expectAccessible(page, 'Two-factor authentication');
      await expect(link(page, /^Reports/)).toBeHidden();

      await button(page, 'Set up an app').click();
      const app = new TOTP({ secret: await field(page, 'Set-up key').inputValue() });
      await field(page, 'Six-digit code').fill(app.generate());
      await saveBackupCodes(page);
      await expect(pageTitle(page)).toHaveText('Maison Verte');

      await page.goto(`${settings}/two-auth`);
      await expect(button(page, 'Turn off')).toBeDisabled();
      await expect(main(page)).toContainText('You cannot turn it off');
    });
  });
});

test('an admin suspends a signed-in user, reinstates them, and invites another admin', async ({
  ownParley,
  signIn,
}) => {
  const { url: baseURL } = await ownParley('demo');
  const user = await signIn('newcomer', { baseURL });
  const admin = await signIn('admin', { baseURL, path: `${settings}/delete-my-account` });
  await expect(button(admin, 'Delete my account')).toBeDisabled();
  await link(admin, 'Invite another').click();
  await expectAccessible(admin, 'Users');

  await admin.getByRole('searchbox', { name: 'Search users' }).fill('newcomer');
  await expect(admin.getByRole('row')).toHaveCount(2);
  await link(admin, 'newcomer').click();
  await expectAccessible(admin, 'newcomer');
  await button(admin, 'Suspend').click();
  await button(admin, 'Suspend the account').click();
  await expect(field(admin, 'Reason')).toHaveAccessibleDescription(/Say why/);
  await field(admin, 'Reason').fill('Testing outside the scope.');
  await button(admin, 'Suspend the account').click();
  await expect(button(admin, 'Reinstate')).toBeVisible();
  await expect(main(admin)).toContainText('Testing outside the scope.');

  const expired = user.getByRole('dialog', { name: 'Your session has expired' });
  await field(user, 'Password').fill(demoPassword);
  await button(user, 'Sign in').click();
  await expect(expired).toContainText('This account is suspended.');

  await goTo(admin, 'Users');
  await button(admin, /^All statuses/).click();
  await admin.getByRole('option', { name: 'Suspended' }).click();
  await expect(admin).toHaveURL('/admin/users?status=SUSPENDED');
  await expect(link(admin, 'researcher')).toBeHidden();
  await link(admin, 'newcomer').click();
  await button(admin, 'Reinstate').click();
  await answer(admin, 'Reinstate the account');
  await expect(button(admin, 'Suspend')).toBeVisible();
  await button(user, 'Sign in').click();
  await expect(expired).toBeHidden();

  await openUser(admin, 'admin');
  await expect(button(admin, 'Suspend')).toBeDisabled();
  await expect(main(admin)).toContainText('You cannot suspend your own account.');

  await goTo(admin, 'Users');
  await button(admin, 'Invite an admin').click();
  await field(admin, 'E-mail address').fill('second@parley.test');
  await button(admin, 'Send the invitation').click();
  await link(admin, 'open its outbox').click();
  await expect(admin.locator('section', { hasText: 'To second@parley.test' })).toContainText(
    'You are invited to administer Parley',
  );
});
