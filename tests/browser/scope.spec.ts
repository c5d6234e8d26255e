import { text } from 'node:stream/consumers';
import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { button, field } from './support/steps';
import { test } from './support/test';

test('a researcher checks targets, downloads the scope, and is warned in a report', async ({
  signIn,
}) => {
  const page = await signIn('researcher', { path: '/programs' });
  await page.getByRole('link', { name: /^Maison Verte Shop/ }).click();
  const card = page.getByRole('region', { name: 'Scope' });
  for (const [target, role, answer] of [
    ['SHOP.maisonverte.test/cart', 'status', /In scope.*https:\/\/shop\.maisonverte\.test/],
    ['http://shop.maisonverte.test', 'status', /Not listed.*does not cover this protocol/],
    ['pay.maisonverte.test', 'alert', /Out of scope.*https:\/\/pay\.maisonverte\.test/],
  ]) {
    await field(page, 'Check a target').fill(target);
    await expect(card.getByRole(role)).toHaveText(answer);
  }
  await expectAccessible(page, 'Maison Verte Shop');

  await button(page, 'Download the scope').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Burp Suite scope' }).click();
  const file = await download;
  expect(file.suggestedFilename()).toBe('maison-verte-shop-scope.burp.json');
  const { exclude } = JSON.parse(await text(await file.createReadStream())).target.scope;
  expect(exclude).toMatchObject([{ host: expect.stringContaining('pay') }]);

  await page.getByRole('link', { name: 'Report a vulnerability' }).click();
  const warning = page.getByRole('form').getByRole('status').filter({ hasText: 'This target' });
  await field(page, 'Scope URL').fill('https://pay.maisonverte.test/refund');
  await expect(warning).toContainText('is out of scope');
  await expect(field(page, 'Scope URL')).not.toHaveAttribute('aria-invalid');
  await field(page, 'Scope URL').fill('https://shop.maisonverte.test/cart');
  await expect(warning).toBeHidden();
});
