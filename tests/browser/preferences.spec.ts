import { expect } from '@playwright/test';
import { button, field, giveVerdict, submitReport, writeReport } from './support/steps';
import { test } from './support/test';

test('French is remembered, and amounts are read and written the French way', async ({
  signIn,
}) => {
  const researcher = await signIn('researcher');
  const owner = await signIn('owner');
  await writeReport(researcher, 'Injection dans le panier');
  await owner.goto(await submitReport(researcher));
  await giveVerdict(owner, 'Accept', 'To fix');
  await expect(button(owner, 'Pay the reward')).toBeVisible();

  await button(owner, 'Account: owner').click();
  await owner.getByRole('menuitemradio', { name: 'Français' }).click();
  await expect(owner.getByRole('region', { name: 'Preuve de concept' })).toBeVisible();
  await owner.reload();

  await button(owner, 'Verser la prime').click();
  await field(owner, 'Montant (EUR)').fill('1 000,40');
  await expect(button(owner, 'Payer 1 300,52 €')).toBeEnabled();
});

test('the theme follows the system until one is chosen', async ({ visit }) => {
  const page = await visit('/signin', { colorScheme: 'dark' });
  const body = page.locator('body');
  await expect(body).toHaveCSS('background-color', 'rgb(14, 17, 18)');

  await button(page, 'Use the light theme').click();
  await page.reload();
  await expect(body).toHaveCSS('background-color', 'rgb(247, 248, 248)');
});
