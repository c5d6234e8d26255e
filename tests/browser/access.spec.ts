import { demoPassword } from '@parley/schema';
import { expect } from '@playwright/test';
import { button, field, goTo, pageTitle, submitReport, writeReport } from './support/steps';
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

test('a comment outlives the end of its session', async ({ signIn }) => {
  const page = await signIn('developer');
  await goTo(page, 'Reports');
  await page.getByRole('rowheader').getByRole('link').first().click();
  await field(page, 'Comment').fill('The fix is on staging.');

  await page.context().clearCookies();
  await button(page, 'Post comment').click();
  await expect(page.getByRole('form').getByRole('alert')).toContainText('session has expired');

  const otherTab = await page.context().newPage();
  await otherTab.goto('/signin');
  await chooseDemoAccount(otherTab, 'developer');
  await button(page, 'Post comment').click();
  await expect(page.getByRole('list', { name: 'Activity' })).toContainText(
    'The fix is on staging.',
  );
});
