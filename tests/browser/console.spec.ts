import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { freePort } from './support/parley';
import { button, field, goTo, pageTitle } from './support/steps';
import { callApi, test } from './support/test';

const gateOn = (page: Page) => page.getByRole('dialog', { name: 'Accept the terms to go on' });
const askForReset = (page: Page) =>
  callApi(page, 'mutation { passwordResetRequest(email: "researcher@mail.test") }');

test('new terms stop a researcher until they accept, and nothing typed is lost', async ({
  ownParley,
  signIn,
}) => {
  const { url: baseURL } = await ownParley('demo');
  const researcher = await signIn('researcher', { baseURL, path: '/reports' });
  await researcher.getByRole('link', { name: /invoice/i }).click();
  await field(researcher, 'Comment').fill('Any news?');

  const admin = await signIn('admin', { baseURL, path: '/admin/terms' });
  await expectAccessible(admin, 'Terms');
  await admin.getByRole('link', { name: 'New version' }).first().click();
  await field(admin, 'Reference').fill('1.1');
  await field(admin, 'Text in English').fill('Never test on a Friday.');
  await expectAccessible(admin, 'New version');
  async function publish() {
    await button(admin, 'Publish').click();
    await button(admin, 'Publish the terms').click();
  }
  await publish();
  await expect(field(admin, 'Reference')).toHaveAccessibleDescription(/Another version/);
  await field(admin, 'Reference').fill('2.0');
  await publish();
  await expect(admin.getByRole('row', { name: /^2\.0/ })).toContainText('In force');

  await button(researcher, 'Post comment').click();
  await expect(gateOn(researcher)).toContainText('Never test on a Friday.');
  await researcher.keyboard.press('Escape');
  await expectAccessible(researcher, /invoice/i);
  await button(researcher, 'Accept the terms').click();
  await expect(researcher.getByText('Terms accepted.')).toBeVisible();
  await expect(gateOn(researcher)).toBeHidden();
  await expect(field(researcher, 'Comment')).toHaveValue('Any news?');
  await button(researcher, 'Post comment').click();
  await expect(field(researcher, 'Comment')).toBeEmpty();

  await researcher.goto('/user/profile/settings/legal-documents');
  await expectAccessible(researcher, 'Legal documents');
  await expect(button(researcher, 'Read')).toHaveCount(3);
  await button(researcher, 'Read').first().click();
  const download = researcher.waitForEvent('download');
  await button(researcher, 'Download').click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('on a Friday');

  // Someone who refuses can reach the page that deletes their account, and no other.
  const newcomer = await signIn('newcomer', { baseURL, isWelcomed: false });
  await gateOn(newcomer).getByRole('link', { name: 'delete your account' }).click();
  await expect(newcomer).toHaveURL(/delete-my-account$/);
  await expect(gateOn(newcomer)).toBeHidden();
  await newcomer.goBack();
  await button(newcomer, 'Accept the terms').click();

  const welcome = newcomer.getByRole('dialog', { name: 'Welcome to Parley, newcomer' });
  await expect(welcome).toBeVisible();
  await expectAccessible(newcomer, 'Overview');
  await welcome.getByRole('link', { name: 'Find a program' }).click();
  await expect(pageTitle(newcomer)).toHaveText('Programs');
  await expect(welcome).toBeHidden();
  expect(await newcomer.context().cookies()).toContainEqual(
    expect.objectContaining({ name: 'parley_welcomed', sameSite: 'Strict' }),
  );
  await expect
    .poll(() => callApi(newcomer, '{ viewer { isFirstLogin } }'))
    .toEqual({ viewer: { isFirstLogin: false } });
});

test('an admin sets a flag and the settings, and follows a mail that fails', async ({
  ownParley,
  signIn,
}) => {
  // Nothing listens on that port.
  const { url: baseURL } = await ownParley('demo', {
    PARLEY_SMTP_URL: `smtp://127.0.0.1:${await freePort()}`,
    PARLEY_MAIL_FROM: 'parley@parley.test',
  });
  const page = await signIn('admin', { baseURL, path: '/admin/flags' });
  await askForReset(page);

  const flag = page.getByRole('form', { name: /Security checklists/ });
  await flag.getByText('Listed users and organizations').click();
  await field(page, 'Usernames').pressSequentially('researcher nobody ');
  await flag.getByRole('button', { name: 'Save' }).click();
  await expect(flag).toContainText('Nobody has the username nobody.');
  await expectAccessible(page, 'Feature flags');
  await flag.getByRole('button', { name: /^Remove.*nobody/ }).click();
  await flag.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Flag saved.')).toBeVisible();
  expect((await callApi(page, '{ flags { key isOn } }')).flags).toContainEqual({
    key: 'isSecurityChecklistEnable',
    isOn: false,
  });

  await goTo(page, 'Platform settings');
  await page.getByText('Researchers can sign up').click();
  await page.getByText('Require two-factor authentication').click();
  await button(page, 'Save').click();
  await expect(page.getByRole('spinbutton', { name: /^day/ })).toBeFocused();
  await page.keyboard.type('01022099');
  await button(page, 'Save').click();
  await expect(page.getByText('Settings saved.')).toBeVisible();
  await expectAccessible(page, 'Platform settings');
  expect(
    await callApi(page, '{ platformSettings { isResearcherSignUpOpen twoFactorMandatoryFrom } }'),
  ).toEqual({
    platformSettings: { isResearcherSignUpOpen: false, twoFactorMandatoryFrom: '2099-02-01' },
  });

  await goTo(page, 'Mail');
  await expectAccessible(page, 'Mail');
  await expect(page.getByRole('row').filter({ hasText: 'Queued' })).toContainText('ESOCKET');
  await button(page, 'Read').first().click();
  await expect(page.getByRole('dialog').getByRole('paragraph').first()).toBeVisible();
  await page.keyboard.press('Escape');

  await goTo(page, 'Failed jobs');
  await expectAccessible(page, 'Failed jobs');
  await expect(page.getByRole('row', { name: /kit\.deliverMail/ })).toContainText('of 25');
  await expect(button(page, 'Discard')).toBeHidden();
  // It is refused at the moments when the job is trying again by itself.
  await expect(async () => {
    await button(page, 'Try now').click();
    await expect(page.getByText('The job is about to run.')).toBeVisible({ timeout: 3_000 });
  }).toPass({ timeout: 30_000 });
});
