import { demoPassword } from '@parley/schema';
import { expect } from '@playwright/test';
import { button, comment, field, pageTitle, submitReport, writeReport } from './support/steps';
import { chooseDemoAccount, test } from './support/test';

const notFound = 'This page could not be found';

test('a guest signs in, returns to the page that they wanted, and signs out', async ({ visit }) => {
  const page = await visit('/reports?search=invoice');
  await field(page, 'Username or e-mail address').fill('owner');
  await field(page, 'Password').fill('wrong');
  await button(page, 'Sign in').click();
  await expect(page.getByRole('form').getByRole('alert')).toContainText('password is wrong');

  await field(page, 'Password').fill(demoPassword);
  await button(page, 'Sign in').click();
  await expect(page).toHaveURL('/reports?search=invoice');

  await button(page, 'Account: owner').click();
  await page.getByRole('menuitem', { name: 'Sign out' }).click();
  await expect(page).toHaveURL('/signin');
  await page.goto('/reports');
  await expect(pageTitle(page)).toHaveText('Sign in to Parley');
});

test('the remembered path cannot lead off the site', async ({ visit }) => {
  const page = await visit('/signin?next=//elsewhere.test');
  await chooseDemoAccount(page, 'admin');
  await expect(page).toHaveURL('/organizations');
});

test('to those outside its program, a report is a page that does not exist', async ({ signIn }) => {
  const researcher = await signIn('researcher');
  await writeReport(researcher, 'Gift cards can be enumerated');
  const address = await submitReport(researcher);

  for (const username of ['outsider', 'newcomer'] as const) {
    const page = await signIn(username);
    await page.goto(address);
    await expect(pageTitle(page)).toHaveText(notFound);
  }
});

test('an unknown address shows the 404 page', async ({ visit }) => {
  await expect(pageTitle(await visit('/no/such/page'))).toHaveText(notFound);
});

test('/403 says that access is denied', async ({ visit }) => {
  await expect(pageTitle(await visit('/403'))).toHaveText('Access denied');
});

test('when a session ends, signing in over the page keeps its text and its live updates', async ({
  signIn,
}) => {
  const researcher = await signIn('researcher');
  const page = await signIn('developer');
  await writeReport(researcher, 'Sessions never expire');
  await page.goto(await submitReport(researcher));
  await field(page, 'Comment').fill('The fix is on staging.');

  await page.request.post('/graphql', { data: { query: 'mutation { signOut }' } });
  const dialog = page.getByRole('dialog', { name: 'Your session has expired' });
  await dialog.getByLabel('Password', { exact: true }).fill(demoPassword);
  await page.keyboard.press('Enter');
  await button(page, 'Post comment').click();
  const activity = page.getByRole('list', { name: 'Activity' });
  await expect(activity).toContainText('The fix is on staging.');

  await comment(researcher, 'Confirmed.');
  await expect(activity).toContainText('Confirmed.');
});
