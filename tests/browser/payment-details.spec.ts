import { expect, type Page } from '@playwright/test';
import sharp from 'sharp';
import { expectAccessible } from './support/accessibility';
import { link } from './support/entering';
import { button, field, goTo, pageTitle } from './support/steps';
import { callApi, test } from './support/test';

const picture = (side: number) =>
  sharp({ create: { width: side, height: side, channels: 3, background: 'teal' } })
    .png({ compressionLevel: 0 })
    .toBuffer();

/** Gets the newcomer into the Strike Force and a bug bounty, and gives the program's id. */
async function joinBugBounty(page: Page, admin: Page) {
  await page.request.post('/files/avatar?name=me.png', {
    data: await picture(9),
    headers: { 'content-type': 'application/octet-stream' },
  });
  const { strikeForceRequest } = await callApi(
    page,
    `mutation {
      profileBiographySet(input: { biography: "Hello" }) { id }
      profileSkillsSet(input: { coreSkills: [{ name: API, level: EXPERT }] }) { id }
      profileSocialNetworksSet(input: { github: "newcomer" }) { id }
      strikeForceRequest { id }
    }`,
  );
  const { id } = strikeForceRequest;
  await callApi(
    admin,
    `mutation { strikeForceShortlist(id: "${id}") { id } strikeForceValidate(id: "${id}") { id } }`,
  );
  const { programs } = await callApi(admin, '{ programs { nodes { id name } } }');
  const programId = programs.nodes.find(({ name }) => name === 'Maison Verte Shop').id;
  const { programInvite } = await callApi(
    admin,
    `mutation { programInvite(input: { programId: "${programId}", usernames: ["newcomer"] }) { id } }`,
  );
  await callApi(page, `mutation { programInvitationAccept(id: "${programInvite[0].id}") { id } }`);
  return programId;
}

async function choose(page: Page, name: string, option: string) {
  await page.getByRole('combobox', { name }).fill(option);
  await page.getByRole('option', { name: option, exact: true }).click();
}

async function saveAddress(page: Page) {
  await field(page, 'Number and street').fill('12 Oxford Street');
  await field(page, 'Postal code').fill('GA-107');
  await field(page, 'City').fill('Accra');
  await choose(page, 'Country', 'Ghana');
  await button(page, 'Save').click();
}

const upload = async (page: Page, side: number) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name: `${side}.png`, mimeType: 'image/png', buffer: await picture(side) });

async function sendProof(page: Page) {
  await upload(page, 200);
  await expect(link(page, '200.png')).toBeVisible();
  await expect(page.getByRole('progressbar')).toBeHidden();
  await button(page, 'Send for review').click();
  await expect(page.getByText('is being checked')).toBeVisible();
}

test('a researcher goes from no details, through a refused proof, to regular with a bank account', async ({
  ownParley,
  signIn,
}) => {
  const { url: baseURL } = await ownParley('demo');
  const [page, admin] = await Promise.all([
    signIn('newcomer', { baseURL, path: '/user/payment' }),
    signIn('admin', { baseURL, path: '/admin/refills' }),
  ]);
  const open = (name: string) =>
    page.getByRole('navigation', { name: 'Payment details' }).getByRole('link', { name }).click();
  await expect(page.getByText('Not open yet')).toHaveCount(3);
  await expectAccessible(page, 'Payment details');

  await test.step('reporting for money asks for an identity and billing details', async () => {
    await page.goto(`/programs/${await joinBugBounty(page, admin)}/reports/create`);
    await link(page, 'Enter my payment information').click();
    await page.getByRole('spinbutton', { name: /^day/ }).click();
    await page.keyboard.type('10121990');
    await choose(page, 'Nationality', 'Ghana');
    await button(page, 'Save').click();
    await expectAccessible(page, 'Billing');
    await saveAddress(page);
    await expect(pageTitle(page)).toHaveText('Report a vulnerability');
  });

  await test.step('a proof needs the terms and an address first', async () => {
    await page.goto('/user/payment/personal-address');
    await expectAccessible(page, 'Personal address');
    await saveAddress(page);
    await expect(page.getByText('Your changes are saved.')).toBeVisible();
    await open('Identity');
    await link(page, /^Payment terms .*To do$/).click();
    await expectAccessible(page, 'Payment terms');
    await button(page, 'Agree to self-billing').click();
    await link(page, 'Next step: Proof of identity').click();
    await upload(page, 9);
    await expect(page.getByRole('list', { name: 'Files' })).toContainText(/at least 32/);
    await expectAccessible(page, 'Identity');
    await sendProof(page);
  });

  await test.step('an admin refuses one proof, and validates the next', async () => {
    // Coming from another page fetches the queue at once, where staying would wait for its poll.
    async function openQueueAfter(...others: string[]) {
      for (const name of others) {
        await goTo(admin, name);
        await expectAccessible(admin, name);
      }
      await goTo(admin, 'Identity checks');
      await expect(link(admin, 'newcomer')).toBeVisible();
    }
    await openQueueAfter('Payments');
    await expectAccessible(admin, 'Identity checks');
    // The demo has another researcher's proof waiting, and the oldest comes first.
    await button(admin, 'Refuse').last().click();
    await admin.getByText('It has expired').click();
    await button(admin, 'Refuse the proof').click();
    await expect(link(admin, 'newcomer')).toBeHidden();

    await page.reload();
    await expect(page.getByRole('alert')).toContainText('The document has expired.');
    await sendProof(page);
    await openQueueAfter('Fees', 'VAT and countries', 'Company and bank');
    await button(admin, 'Validate').last().click();
    await button(admin, 'Validate the identity').click();
    await expect(admin.getByText('The identity of newcomer is verified.')).toBeVisible();
  });

  await test.step('a bank account needs a valid number, and completes the steps', async () => {
    await open('Bank accounts');
    await button(page, 'Add a bank account').click();
    await field(page, 'IBAN').fill('DE89 3704 0044 0532 0130 01');
    await button(page, 'Save the bank account').click();
    await expect(field(page, 'IBAN')).toHaveAttribute('aria-invalid', 'true');
    await field(page, 'IBAN').fill('DE89 3704 0044 0532 0130 00');
    await button(page, 'Save the bank account').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByRole('main')).toContainText('DE •••• 3000');
    await expectAccessible(page, 'Bank accounts');

    await button(page, /^Account: /).click();
    await page.getByRole('menuitem', { name: 'Payment details Regular' }).click();
    await expect(page.getByText('6 of 6 done')).toBeVisible();
  });

  await test.step('an organization’s billing page is accessible', async () => {
    const { organizations } = await callApi(admin, '{ organizations { nodes { id } } }');
    await admin.goto(`/organizations/${organizations.nodes[0].id}/billing`);
    await expectAccessible(admin, 'Billing');
  });
});
