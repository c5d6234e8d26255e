import { expect, type Page } from '@playwright/test';
import { startOpenIdProvider } from '../testkit/openid-provider';
import { expectAccessible } from './support/accessibility';
import { link } from './support/entering';
import { button, field, pageTitle } from './support/steps';
import { callApi, test } from './support/test';

let provider;
test.afterEach(() => provider?.stop());

async function signInAtProvider(page: Page, account: string) {
  await field(page, 'Account').fill(account);
  await button(page, 'Continue').click();
}

test('a sister platform’s researcher comes in through its provider', async ({
  ownParley,
  visit,
  demo: sister,
}) => {
  const parley = await ownParley('demo', async (url) => {
    provider = await startOpenIdProvider(url);
    return { ...provider.settings, PARLEY_SISTER_PLATFORMS: `Sister,${sister.url}` };
  });
  const page = await visit('/signin?auto=researcher&next=/programs', {
    baseURL: parley.url,
    otherOrigins: [provider.url, sister.url],
  });

  await test.step('a refusal is explained, and starts nothing again', async () => {
    await button(page, 'Refuse').click();
    await expectAccessible(page, 'Sign-in did not finish');
    await expect(page.getByRole('main')).toContainText('You cancelled');
    await link(page, 'Back to sign-in').click();
    await expect(button(page, 'Continue with Sister')).toBeVisible();
    await expectAccessible(page, 'Sign in to Parley');
    await expect(page).toHaveURL('/signin?next=%2Fprograms');
  });

  await test.step('an unverified address is refused until it is verified', async () => {
    provider.claims.grace = { email_verified: false };
    await button(page, 'Continue with Sister').click();
    await signInAtProvider(page, 'grace');
    await expect(page.getByRole('main')).toContainText('Verify your e-mail address');
    provider.claims.grace = {};
    await button(page, 'Try again').click();
    await button(page, 'Accept the terms').click();
    await button(page, 'Get started').click();
    await expect(page).toHaveURL('/programs');
  });

  await test.step('an ended session is renewed in another tab', async () => {
    await page.reload();
    await expect(link(page, /^Halden Freight Disclosure/)).toBeVisible();
    await callApi(page, 'mutation { signOut }');
    const opening = page.context().waitForEvent('page');
    await link(page, 'Sign in in a new tab').click();
    const tab = await opening;
    await expect(button(tab, 'Account: grace')).toBeVisible();
    await tab.close();
    // A headless browser's tabs never lose the focus, so none regains it.
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(pageTitle(page)).toHaveText('Programs');
  });

  await test.step('an external hunter has shortcuts, and a way back', async () => {
    await button(page, 'Account: grace').click();
    await expect(page.getByRole('menuitem', { name: 'API keys' })).toBeVisible();
    await expect(page.getByRole('menuitem', { name: 'VPN configurations' })).toBeVisible();
    await page.keyboard.press('Escape');

    await button(page, 'Sister').click();
    await button(page, 'Switch').click();
    await expect(page).toHaveURL(`${sister.url}/signin?auto=researcher`);
    await expect(pageTitle(page)).toHaveText('Sign in to Parley');
  });
});
