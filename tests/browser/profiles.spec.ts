import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from './support/accessibility';
import { test } from './support/test';

test.use({ expectedErrors: /status of 415/ });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function save(page: Page) {
  const answer = page.waitForResponse((response) =>
    /Save"/.test(response.request().postData() ?? ''),
  );
  await button(page, 'Save').click();
  await answer;
  await expect(button(page, 'Save')).toBeEnabled();
}

async function choose(page: Page, field: string, option: string) {
  await page.getByRole('combobox', { name: field }).fill(option);
  await page.getByRole('option', { name: option, exact: true }).click();
  await page.keyboard.press('Tab');
}

test('a newcomer completes a profile, publishes it and is admitted to the Strike Force', async ({
  ownParley,
  signIn,
  visit,
}) => {
  const { url: baseURL } = await ownParley('demo');
  const page = await signIn('newcomer', { baseURL, path: '/user/profile/settings/community' });
  await expect(button(page, 'Ask to join')).toBeDisabled();
  await expectAccessible(page, 'Strike Force');

  await page.getByRole('link', { name: 'Add a picture' }).click();
  const pick = (buffer: Buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'me.png', mimeType: 'image/png', buffer });
  await pick(Buffer.from('not a picture'));
  await expect(page.getByRole('alert')).toContainText('PNG, JPEG or GIF');
  await pick(
    await sharp({ create: { width: 9, height: 9, channels: 3, background: 'teal' } })
      .png()
      .toBuffer(),
  );
  await expect(button(page, 'Remove the picture')).toBeEnabled();
  await choose(page, 'Country of residence', 'Ghana');
  await save(page);
  await expectAccessible(page, 'Personal information');

  await page.getByRole('link', { name: 'Write a biography' }).click();
  await page.getByRole('textbox', { name: 'Biography' }).fill('<img src=x> is my usual opening.');
  await save(page);

  await page.getByRole('link', { name: 'Choose a core skill' }).click();
  await choose(page, 'Core skills', 'Fuzzing');
  await choose(page, 'Spoken languages', 'English');
  await save(page);
  await expectAccessible(page, 'Skills and languages');

  await page.getByRole('link', { name: 'Link to GitHub' }).click();
  await page.getByLabel('GitHub').fill('https://github.com/sam--demo?tab=stars');
  await save(page);
  await expect(page.getByLabel('GitHub')).toHaveValue('sam--demo');

  const visitor = await visit('/r/newcomer', { baseURL });
  await expect(
    visitor.getByRole('heading', { name: 'This page could not be found' }),
  ).toBeVisible();
  await page.getByRole('link', { name: 'Visibility' }).click();
  await page.getByText('Public profile', { exact: true }).click();
  await expect(page.getByText('Your profile is public.')).toBeVisible();
  await visitor.reload();
  await expect(visitor.getByText('<img src=x> is my usual opening.')).toBeVisible();
  await expect(visitor.getByRole('link', { name: 'sam--demo' })).toHaveAttribute(
    'href',
    'https://github.com/sam--demo',
  );
  await expect(visitor.getByRole('main').locator('img')).toHaveJSProperty('naturalWidth', 256);
  await expectAccessible(visitor, 'newcomer');

  await page.getByRole('link', { name: 'Availability' }).click();
  await button(page, 'Save the absence').click();
  await expect(button(page, 'I am back')).toBeVisible();
  await page.getByRole('link', { name: 'Strike Force', exact: true }).click();
  await button(page, 'Ask to join').click();
  await expect(page.getByRole('heading', { name: 'Your request is under review' })).toBeVisible();

  const admin = await signIn('admin', { baseURL, path: '/admin/strike-force?search=newcomer' });
  await expectAccessible(admin, 'Strike Force requests');
  for (const step of ['Shortlist', 'Admit']) {
    await button(admin, step).click();
    await admin.getByRole('alertdialog').getByRole('button', { name: step }).click();
  }
  await expect(admin.getByText('newcomer is in the Strike Force.')).toBeVisible();

  await page.goto('/researchers?country=GH&available=no&strike-force=yes');
  await expect(page.getByRole('link', { name: /^newcomer.*Fuzzing/ })).toBeVisible();
});

test('a customer finds a researcher and reports the profile, and an admin closes the report', async ({
  signIn,
}) => {
  const page = await signIn('analyst', { path: '/researchers' });
  await expectAccessible(page, 'Researchers');
  await page.getByRole('button', { name: /All skills/ }).click();
  await page.getByRole('option', { name: 'Active Directory' }).click();
  await expect(page).toHaveURL(/skill=ACTIVE_DIRECTORY/);
  await expect(page.getByRole('link', { name: /heapwalker/ })).toBeHidden();
  await page.getByRole('link', { name: /kerberoast/ }).click();

  await button(page, 'Report this profile').click();
  await page
    .getByRole('textbox', { name: 'What is wrong with it?' })
    .fill('The picture is our logo.');
  await button(page, 'Send to the admins').click();
  await expect(page.getByText('You have reported this profile.')).toBeVisible();

  const admin = await signIn('admin', { path: '/admin/abuse?search=kerberoast' });
  await expect(admin.getByText('The picture is our logo.')).toBeVisible();
  await expectAccessible(admin, 'Abuse reports');
  await button(admin, 'Dismiss as unfounded').click();
  await admin.getByRole('textbox', { name: 'Note for the other admins' }).fill('It is not.');
  await admin.getByRole('dialog').getByRole('button', { name: 'Dismiss' }).click();
  await expect(admin.getByText('The abuse report is closed.')).toBeVisible();
  await admin.goto('/admin/abuse?status=DISMISSED');
  await expect(admin.getByText('It is not.')).toBeVisible();
});
