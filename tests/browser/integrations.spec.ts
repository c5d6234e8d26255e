import { expect } from '@playwright/test';
import { startGitlab } from '../testkit/services/gitlab';
import { startJiraCloud } from '../testkit/services/jira-cloud';
import { expectAccessible } from './support/accessibility';
import { link } from './support/entering';
import { button, field, region } from './support/steps';
import { callApi, test } from './support/test';

let jira, gitlab;
test.afterEach(() => Promise.all([jira?.stop(), gitlab?.stop()]));

test('a manager connects two trackers, and exports a report', async ({ ownParley, signIn }) => {
  gitlab = await startGitlab();
  const parley = await ownParley('demo', async (url) => {
    jira = await startJiraCloud({ redirectUri: `${url}/integrations/return` });
    return { ...jira.settings, PARLEY_ALLOWED_NETWORKS: '127.0.0.1' };
  });
  const page = await signIn('asset-manager', { baseURL: parley.url, otherOrigins: [jira.url] });
  const { reports } = await callApi(
    page,
    '{ reports(first: 1) { nodes { id title program { id } } } }',
  );
  const [{ id, title, program }] = reports.nodes;
  const option = (name: string) => page.getByRole('option', { name });

  await test.step('Jira Cloud is granted at Atlassian, after one refusal', async () => {
    await page.goto(`/programs/${program.id}/settings`);
    await link(page, 'Manage the services').click();
    await link(page, 'Jira Cloud').click();
    jira.denyNext();
    await button(page, 'Continue to Atlassian').click();
    await expect(page.getByRole('main')).toContainText('You cancelled, or Jira refused.');
    await link(page, 'Go back').click();
    await button(page, 'Continue to Atlassian').click();
    await expect(region(page, 'Connection')).toContainText('Needs a project');
  });

  await test.step('the list of issue types opens before a slow Jira has answered', async () => {
    const listing = jira.failNext('GET /issuetypes', 'hold');
    await page.getByRole('combobox', { name: 'Project' }).fill('shop');
    await option('Web shop (SHOP)').click();
    await button(page, /Issue type/).click();
    await expect(page.getByRole('listbox', { name: 'Issue type' })).toHaveText('Loading');
    listing.release();
  });

  await test.step('an issue type that could make no ticket is explained', async () => {
    await option('Change').click();
    await button(page, 'Save').click();
    await expect(
      page.getByText('Jira requires fields that Parley does not fill in: Team.'),
    ).toBeVisible();
    await expectAccessible(page, 'Maison Verte Shop');
    await button(page, /Issue type/).click();
    await option('Bug').click();
    await button(page, 'Save').click();
    await expect(region(page, 'Connection')).toContainText('In use');
  });

  await test.step('GitLab takes a token, once it is the right one', async () => {
    await link(page, 'All services').click();
    await link(page, 'GitLab').click();
    await button(page, 'Connect again').click();
    await field(page, 'Instance URL').fill(gitlab.url);
    await page.getByLabel('Access token').fill('glpat-wrong');
    await button(page, 'Connect').click();
    await expect(page.getByText('The service refuses these credentials.')).toBeVisible();
    await page.getByLabel('Access token').fill(gitlab.token);
    await button(page, 'Connect').click();
    await expect(region(page, 'Connection')).toContainText('Needs a project');
    await button(page, 'Test the connection').click();
    await expect(page.getByText('The connection works.')).toBeVisible();
  });

  await test.step('the ticket’s link appears on the report by itself', async () => {
    await page.goto(`/reports/${id}`);
    const creation = jira.failNext('POST /issue', 'hold');
    await expect(region(page, 'Tickets').getByRole('button')).toHaveText(['Export to Jira Cloud']);
    await button(page, 'Export to Jira Cloud').click();
    await button(page, 'Export').click();
    await expect(region(page, 'Tickets')).toContainText('Exporting');
    creation.release();
    await expect(link(page, 'Jira Cloud SHOP-1')).toHaveAttribute(
      'href',
      `${jira.site.url}/browse/SHOP-1`,
    );
    await expect
      .poll(() => jira.issues)
      .toMatchObject([{ summary: title, attachments: [{ name: 'reset-mail.eml' }] }]);
  });
});
