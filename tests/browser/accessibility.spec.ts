import { expect } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { button, field, goTo, openReportForm } from './support/steps';
import { test } from './support/test';

for (const colorScheme of ['light', 'dark'] as const) {
  test(`a researcher’s screens pass axe in the ${colorScheme} theme`, async ({ visit, signIn }) => {
    await expectAccessible(await visit('/signin', { colorScheme }), 'Sign in to Parley');

    const page = await signIn('researcher', { colorScheme });
    await expectAccessible(page, 'Overview');
    await goTo(page, 'Wallet');
    await expectAccessible(page, 'Wallet');
    await openReportForm(page);
    await button(page, 'Submit report').click();
    await expectAccessible(page, 'Report a vulnerability');
    await page.goBack();
    await expectAccessible(page, 'Maison Verte Shop');
  });

  test(`a team’s screens pass axe in the ${colorScheme} theme`, async ({ signIn }) => {
    const page = await signIn('owner', { colorScheme });
    await expectAccessible(page, 'Maison Verte');
    await button(page, /^Notifications/).click();
    await expectAccessible(page, 'Maison Verte');
    await page.keyboard.press('Escape');

    await goTo(page, 'Reports');
    await expectAccessible(page, 'Reports');
    await page
      .getByRole('row')
      .filter({ hasText: 'Awaiting reward' })
      .getByRole('link')
      .first()
      .click();
    await expect(button(page, 'Pay the reward')).toBeVisible();
    await expectAccessible(page, /./);
    await button(page, 'Pay the reward').click();
    await expectAccessible(page, /./);
  });
}

test('on a phone, a report can be read and commented on, and nothing more', async ({ signIn }) => {
  const page = await signIn('owner', { viewport: { width: 360, height: 740 } });
  await button(page, 'Menu').click();
  await goTo(page, 'Reports');
  await expectAccessible(page, 'Reports');
  await page
    .getByRole('row')
    .filter({ hasText: 'Awaiting reward' })
    .getByRole('link')
    .first()
    .click();

  await expect(field(page, 'Comment')).toBeVisible();
  await expect(button(page, 'Pay the reward')).toBeHidden();
  await expect(page.getByText('Open it on a larger screen')).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
