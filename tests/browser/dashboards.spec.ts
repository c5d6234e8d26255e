import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { choose } from './support/programs';
import { button, goTo, region } from './support/steps';
import { callApi, test } from './support/test';

const digitsOf = (text: string) => Number(text.replace(/\D/g, ''));

/** The list's first tab counts all that its filters leave. */
async function expectListOf(page: Page, count: number) {
  expect(count).toBeGreaterThan(0);
  const all = page.getByRole('tab', { name: /^All\s*\d/ });
  await expect.poll(async () => digitsOf(await all.innerText())).toBe(count);
}

async function followFigure(page: Page, name: string) {
  const figure = page.getByRole('group', { name, exact: true }).getByRole('link');
  const count = digitsOf(await figure.innerText());
  await figure.click();
  await expectListOf(page, count);
}

test('a team’s figures and bars open the reports that they count', async ({ signIn }) => {
  const page = await signIn('analyst', { colorScheme: 'dark' });
  await expect(region(page, 'Expenses').getByRole('img')).toBeVisible();
  await expectAccessible(page, 'Maison Verte');
  await button(page, 'About “Relevance”').click();
  await expect(page.getByRole('tooltip')).toContainText('Accepted reports over all');

  // The first bar to be drawn is the first link of the table's first series.
  const chart = region(page, 'Reports received by severity');
  await chart.getByRole('button', { name: 'Show as a table' }).click();
  const cell = chart.locator('td:first-of-type').getByRole('link').first();
  const [count, href] = [digitsOf(await cell.innerText()), await cell.getAttribute('href')];
  await chart.getByRole('button', { name: 'Show as a chart' }).click();
  await chart.locator('rect[fill^="url"]').first().click();
  await expect(page).toHaveURL(String(href));
  await expectListOf(page, count);
  await button(page, /^Remove the filter Submitted since/).click();
  await expect(page).not.toHaveURL(/since=/);

  await goTo(page, 'Overview');
  const types = region(page, 'Accepted reports by type');
  await types.getByRole('button', { name: 'Show as a table' }).click();
  const ofType = types.getByRole('link').first();
  const accepted = digitsOf(await ofType.innerText());
  await ofType.click();
  await expectListOf(page, accepted);

  await goTo(page, 'Programs');
  await page.getByRole('link', { name: /^Maison Verte Shop/ }).click();
  await page.getByRole('tab', { name: 'Metrics' }).click();
  await expect(region(page, 'Top researchers')).toBeVisible();
  await expectAccessible(page, 'Maison Verte Shop');
  await followFigure(page, 'Reports accepted');
});

test('a researcher’s figures open their reports, and their rank the leaderboard', async ({
  signIn,
}) => {
  const page = await signIn('researcher');
  await followFigure(page, 'Valid reports');
  await page.goBack();
  await expect(region(page, 'Kudos by month').getByRole('img')).toBeVisible();

  const rank = page.getByRole('group', { name: 'Your rank' });
  const place = await rank.getByRole('link').innerText();
  await rank.getByRole('link').click();
  await expectAccessible(page, 'Leaderboard');
  await expect(rank).toContainText(place);

  const leaders = page.getByRole('main').getByRole('row');
  await choose(page, 'Period', 'Chosen dates');
  await expect(leaders).toHaveCount(11);
  await expect(rank).toBeVisible();
  await page.getByRole('spinbutton', { name: /^day, From/ }).click();
  await page.keyboard.type('01012999');
  await expect(page.getByRole('main')).toContainText('Choose the start date or a later one.');
  await expect(leaders).toHaveCount(0);
});

test('an organization without reports is shown its first steps', async ({ signIn }) => {
  const admin = await signIn('admin');
  const search = '{ organizations(filter: { search: "Halden Robotics" }) { nodes { id } } }';
  const { id } = (await callApi(admin, search)).organizations.nodes[0];
  const change = `mutation ($id: ID!, $to: PlanPackage!) {
    planSet(organizationId: $id, input: { tier: PROJECT, package: $to }) { id }
  }`;
  await callApi(admin, change, { id, to: 'BUG_BOUNTY' });

  const page = await signIn('outsider', { path: `/organizations/${id}` });
  await expect(region(page, 'First steps')).toContainText('0 of 4 done');
  await expect(page.getByRole('main')).not.toContainText(/NaN|Relevance/);
  await expectAccessible(page, 'Halden Robotics');
  await page.getByRole('link', { name: /^Add an asset/ }).click();
  await expect(page).toHaveURL('/assets/create');
  await callApi(admin, change, { id, to: 'NO_PLAN' });
});
