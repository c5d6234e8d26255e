import { text } from 'node:stream/consumers';
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { link } from './support/entering';
import { confirm, openProgram, tab } from './support/programs';
import { button, field, goTo, region } from './support/steps';
import { callApi, test } from './support/test';

async function confirmRefill(admin: Page, reference: string, amount: string) {
  await goTo(admin, 'Refills');
  await row(admin, reference).getByRole('button', { name: 'Confirm' }).click();
  await expectAccessible(admin, 'Refills');
  await field(admin, 'Amount received (EUR)').fill(amount);
  await confirm(admin, 'Credit the wallet');
}

/** Returns the file that the bank would be given. */
async function settlePayouts(admin: Page) {
  await goTo(admin, 'Payouts');
  await button(admin, 'Make batches').click();
  await confirm(admin, 'Make the batches');
  const file = await downloaded(admin, () => button(admin, 'Download the file').click());
  await expect(button(admin, 'Download again')).toBeVisible();
  await expectAccessible(admin, 'Payouts');
  await button(admin, 'Mark as paid').click();
  await confirm(admin, 'Mark the batch as paid');
  return file;
}

async function menuBalance(page: Page) {
  const menu = page.getByRole('navigation', { name: 'Main' });
  const entry = menu.getByRole('link', { name: /^Wallet .*\d/ });
  return Number((await entry.innerText()).replace(/\D/g, ''));
}

async function downloaded(page: Page, start: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return text(await download.createReadStream());
}

async function notInvoiced(page: Page) {
  const figures = await region(page, 'Reconciliation with the invoices').innerText();
  return Number(/Not invoiced\s*(\S+)/.exec(figures)?.[1].replace(/\D/g, ''));
}

/** The page opens on the last month with entries, which early in a month is the one before. */
async function notInvoicedThisMonth(owner: Page) {
  const query =
    '{ organizations { nodes { name wallets { statement { notInvoiced { amount } } } } } }';
  const { organizations } = await callApi(owner, query);
  const { wallets } = organizations.nodes.find(({ name }) => name === 'Maison Verte');
  return wallets[0].statement.notInvoiced.amount;
}

const row = (page: Page, name: string | RegExp) => page.getByRole('row').filter({ hasText: name });
const stat = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

test('money goes from a refill, through a reward and a mission, to a researcher’s bank', async ({
  ownParley,
  signIn,
}) => {
  const { url: baseURL } = await ownParley('demo');
  const admin = await signIn('admin', { baseURL });
  const owner = await signIn('owner', { baseURL });
  const opening = await menuBalance(owner);
  const openingNotInvoiced = await notInvoicedThisMonth(owner);

  await test.step('a refill is credited once an admin confirms it', async () => {
    await link(owner, 'Details').click();
    await expect(stat(owner, 'Estimated available')).toBeVisible();
    await expectAccessible(owner, 'Wallet');
    await button(owner, 'Refill the wallet').click();
    await field(owner, 'Amount (EUR)').fill('5,000');
    await button(owner, 'Get the bank details').click();
    expect(await downloaded(owner, () => button(owner, 'Download the pro forma').click())).toMatch(
      /^%PDF/,
    );
    const reference = await field(owner, 'Reference').inputValue();
    await confirm(owner, 'Done');

    await tab(owner, 'Requests').click();
    await expect(row(owner, reference)).toContainText('Awaiting the transfer');
    await expectAccessible(owner, 'Wallet');
    await confirmRefill(admin, reference, '5,000');
    await expect(row(owner, reference)).toContainText('Credited');
    await expect.poll(() => menuBalance(owner)).toBe(opening + 5_000_00);

    await tab(owner, 'Pro formas').click();
    await expect(row(owner, reference)).toContainText('PDF');
    await expectAccessible(owner, 'Wallet');
  });

  await test.step('a reward is typed in French, and each part is rounded half up', async () => {
    const manager = await signIn('manager', { baseURL, locale: 'fr-FR', path: '/reports' });
    await link(manager, /^Un bon de réduction/).click();
    await button(manager, 'Verser la prime').click();
    await field(manager, 'Montant (EUR)').fill('1 000,50');
    await expect(manager.getByRole('dialog').getByRole('definition')).toHaveText([
      '1 000,50 €',
      '250,13 €',
      '1 250,63 €',
      '200,10 €',
      '50,03 €',
      '1 500,76 €',
    ]);
    await confirm(manager, 'Payer 1 500,76 €');
    await expect(region(manager, 'Paiements')).toContainText('1 500,76 € avec commission et TVA');
  });

  await test.step('a mission is paid, and the statement and the invoices follow', async () => {
    await openProgram(owner, 'Warehouse Pentest');
    await tab(owner, 'Payments').click();
    await expect(button(owner, 'Pay the mission')).toBeVisible();
    await expectAccessible(owner, 'Warehouse Pentest');
    await button(owner, 'Pay the mission').click();
    await field(owner, 'Comment').fill('Thank you for the debrief.');
    await confirm(owner, 'Pay €5,200.00');
    await expect(region(owner, 'Mission of researcher')).toContainText('Paid on');
    expect(await menuBalance(owner)).toBe(opening + 5_000_00 - 1_500_76 - 5_200_00);

    await goTo(owner, 'Wallet');
    await expect(row(owner, 'Thank you for the debrief.')).toContainText('€5,200.00');
    await expect.poll(() => notInvoiced(owner)).toBe(openingNotInvoiced + 6_700_76);
    await expectAccessible(owner, 'Wallet');
    expect(await downloaded(owner, () => button(owner, 'This month as CSV').click())).toContain(
      '1500.76',
    );

    await tab(owner, 'Invoices').click();
    await expect(row(owner, 'Credit note')).toHaveCount(2);
    await expectAccessible(owner, 'Wallet');

    await owner.getByRole('columnheader', { name: 'With VAT' }).click();
    await expect(owner).toHaveURL(/sort=TOTAL_DUE/);
    const totals = async () =>
      (await owner.locator('tbody tr > :nth-child(5)').allInnerTexts()).map((total) =>
        parseFloat(total.replace(/[€$,]|US/g, '').replace('−', '-')),
      );
    await expect(async () => {
      const shown = await totals();
      expect(shown.length).toBeGreaterThan(5);
      expect(shown).toEqual(shown.toSorted((one, other) => one - other));
    }).toPass({ timeout: 10_000 });
  });

  await test.step('the researcher has a bill paid out, and downloads it', async () => {
    const researcher = await signIn('researcher', { baseURL, path: '/user/wallet' });
    await expect(stat(researcher, 'This month')).toContainText('€4,000.00');
    await tab(researcher, 'Bills').click();
    await expect(button(researcher, 'Pay out')).toBeVisible();
    await expectAccessible(researcher, 'Wallet');
    await button(researcher, 'Pay out').click();
    await confirm(researcher, 'Pay out €225.00');
    await expect(row(researcher, 'after credit notes')).toContainText('Being paid out');
    expect(await menuBalance(researcher)).toBe(4_000_00);

    await tab(researcher, 'Payouts').click();
    await expect(row(researcher, '€225.00')).toContainText('Requested');
    await expectAccessible(researcher, 'Wallet');
    expect(await settlePayouts(admin)).toContain('<InstdAmt Ccy="EUR">225.00</InstdAmt>');
    await expect(row(researcher, '€225.00')).toContainText('Paid');

    await row(researcher, '€225.00').getByRole('link').click();
    await expectAccessible(researcher, /^Invoice SB-/);
    expect(
      await downloaded(researcher, () => researcher.goto(`${researcher.url()}/download`)),
    ).toMatch(/^%PDF/);
    await expectAccessible(researcher, /^Invoice SB-/);
  });
});
