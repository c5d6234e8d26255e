import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { confirm, toggle } from './support/programs';
import { button, field, region } from './support/steps';
import { callApi, test } from './support/test';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

test('both sides agree on a redacted text, which a visitor then reads', async ({
  signIn,
  visit,
}) => {
  const title = 'Tokens leak in <b>logs</b> & traces';
  const researcher = await signIn('researcher', { path: '/reports' });
  const analyst = await signIn('analyst', { path: '/reports' });
  const { programs } = await callApi(researcher, '{ programs { nodes { id name } } }');
  const programId = programs.nodes.find(({ name }) => name === 'Maison Verte Shop').id;
  const input = {
    programId,
    title,
    scopeUrl: 'https://shop.maisonverte.test/logs',
    abstract: 'hunter2 is in the logs. ![Proof](https://elsewhere.test/proof.png)',
    poc: 'Search them for hunter2.',
  };
  const create = 'mutation ($input: ReportCreateInput!) { reportCreate(input: $input) { id } }';
  const { id } = (await callApi(researcher, create, { input })).reportCreate;
  await callApi(researcher, `mutation { reportSubmit(id: "${id}") { id } }`);
  await callApi(analyst, `mutation { reportReject(id: "${id}", reason: NOT_A_BUG) { id } }`);

  await test.step('the researcher blacks a secret out', async () => {
    await researcher.goto(`/reports/${id}`);
    await link(researcher, 'Propose a disclosure').click();
    const text = field(researcher, 'Text');
    await text.press('Control+Home');
    await text.press('Control+Shift+ArrowRight');
    await button(researcher, 'Black out everywhere').click();
    await expect(text).toHaveValue(/^█████ is in the logs.*Search them for █████\.$/s);
    await expectAccessible(researcher, 'Propose a disclosure');
    await button(researcher, 'Send the proposal').click();
    await expect(region(researcher, 'Version 1')).toContainText('needs the team’s agreement');
  });

  await test.step('the team answers with a version of its own', async () => {
    await analyst.goto(`/reports/${id}/disclosure`);
    await link(analyst, 'Propose another version').click();
    await field(analyst, 'CVE id').fill('2026-1');
    await toggle(analyst, 'Anonymous');
    await button(analyst, 'Send the proposal').click();
    await expect(field(analyst, 'CVE id')).toBeFocused();
    await field(analyst, 'CVE id').fill('cve-2026-12345');
    await button(analyst, 'Send the proposal').click();
  });

  await test.step('it does not take the place of the one being read', async () => {
    await expect(region(researcher, 'Version 1')).toContainText('Superseded');
    await link(researcher, 'Read version 2').click();
    await expect(researcher.getByRole('group', { name: 'Details' })).toContainText(
      'CVE-2026-12345',
    );
    await expectAccessible(researcher, 'Disclosure');
    await button(researcher, 'Agree').click();
    await expect(researcher.getByText(/even if that program is private/)).toBeVisible();
    await confirm(researcher, 'Agree and publish');
  });

  const visitor = await visit(`/disclosures/programs/${programId}`);
  await test.step('a visitor finds it in the list and the feed', async () => {
    await expectAccessible(visitor, 'Maison Verte Shop');
    const titles = await visitor.evaluate(async () => {
      const { href } = document.querySelector('link[type="application/atom+xml"]');
      const feed = new DOMParser().parseFromString(await (await fetch(href)).text(), 'text/xml');
      return [...feed.querySelectorAll('entry > title, parsererror')].map((one) => one.textContent);
    });
    expect(titles).toEqual([title, expect.stringContaining('invoices')]);

    await link(visitor, title).click();
    await expectAccessible(visitor, title);
    await expect(region(visitor, 'Details')).toContainText('Anonymous');
    await expect(visitor.getByRole('main')).not.toContainText('hunter2');
    await expect(link(visitor, 'Proof')).toBeVisible();
    const download = visitor.waitForEvent('download');
    await button(visitor, 'CSAF 2.0').click();
    expect((await download).suggestedFilename()).toMatch(/^parley-\w+\.json$/);
  });

  await test.step('the team takes it down', async () => {
    await button(analyst, 'Take it down').click();
    await field(analyst, 'Reason').fill('It names a supplier.');
    await confirm(analyst, 'Take the disclosure down');
    await visitor.reload();
    await expectAccessible(visitor, 'There is no such disclosure');
  });
});
