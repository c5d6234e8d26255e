import { expect, type Page, type Route } from '@playwright/test';
import { button, goTo, pageTitle } from './support/steps';
import { test } from './support/test';

const menu = (page: Page) => page.getByRole('navigation', { name: 'Main' }).getByRole('link');

const configuration = ['Organization', 'Team', 'Assets'];
const consolePages = [
  'Refills',
  'Identity checks',
  'Payouts',
  'Payments',
  'Fees',
  'VAT and countries',
  'Company and bank',
  'Users',
  'Program reviews',
  'Operation requests',
  'Checklist templates',
  'Plan changes',
  'Plans',
  'Strike Force requests',
  'Mediations',
  'Abuse reports',
  'Terms',
  'Feature flags',
  'Mail',
  'VPN',
  'Failed jobs',
  'Platform settings',
];

const community = ['Researchers', 'Leaderboard'];

for (const [username, entries] of [
  [
    'researcher',
    ['Overview', 'Programs', 'Reports', 'Invitations', /^Wallet €/, /^Kudos \d/, ...community],
  ],
  [
    'owner',
    [
      'VOC',
      'Overview',
      'Operations',
      'Programs',
      'Inbox',
      'Reports',
      /^Wallet €/,
      ...configuration,
      ...community,
    ],
  ],
  ['developer', ['Overview', 'Operations', 'Programs', 'Inbox', 'Reports', 'Assets', ...community]],
  ['admin', ['Organizations', 'Programs', 'Reports', ...community, ...consolePages]],
] as const) {
  test(`${username} has the side menu of their role`, async ({ signIn }) => {
    await expect(menu(await signIn(username))).toHaveText([...entries]);
  });
}

test('a long side menu scrolls to the current page', async ({ signIn }) => {
  const page = await signIn('admin', {
    path: '/admin/jobs',
    viewport: { width: 1440, height: 600 },
  });
  await expect(menu(page).and(page.locator('[aria-current]'))).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('the side menu stays collapsed after a reload', async ({ signIn }) => {
  const page = await signIn('newcomer');
  await button(page, 'Side navigation').click();
  await page.reload();
  await expect(button(page, 'Side navigation')).toHaveAttribute('aria-expanded', 'false');
  await expect(menu(page)).toHaveCount(0);
});

test('a guard sends each kind of user home, and says why', async ({ signIn }) => {
  const researcher = await signIn('newcomer');
  await researcher.goto('/organizations');
  await expect(researcher).toHaveURL('/');
  await expect(researcher.getByRole('alertdialog')).toContainText('necessary rights');

  const developer = await signIn('developer');
  for (const path of [`${developer.url()}/wallet`, '/user/wallet']) {
    await developer.goto(path);
    await expect(developer).toHaveURL('/organizations');
  }

  await developer.goto('/signin?next=/programs');
  await expect(developer).toHaveURL('/programs');
});

test('switching organization asks first, narrows the lists, and is remembered', async ({
  signIn,
}) => {
  const page = await signIn('outsider');
  async function chooseRobotics() {
    await button(page, 'Organization: Halden Freight').click();
    await page.getByRole('textbox', { name: 'Find an organization' }).fill('robot');
    await expect(page.getByRole('menuitem')).toHaveText(['Halden Robotics']);
    await page.getByRole('menuitem').click();
  }

  await chooseRobotics();
  await button(page, 'Cancel').click();
  await expect(pageTitle(page)).toHaveText('Halden Freight');

  await chooseRobotics();
  await button(page, 'Switch').click();
  await expect(pageTitle(page)).toHaveText('Halden Robotics');

  await page.goto('/reports');
  await expect(button(page, 'Organization: Halden Robotics')).toBeVisible();
  await expect(page.getByRole('heading', { name: 'No reports yet' })).toBeVisible();
});

test('the command palette finds a page, a report and a setting, by keyboard alone', async ({
  signIn,
}) => {
  const page = await signIn('analyst');
  const box = page.getByRole('textbox', { name: 'Search or run a command' });
  async function run(text: string, match: RegExp) {
    await page.keyboard.press('Control+k');
    await expect(box).toBeFocused();
    await page.keyboard.type(text);
    await expect(page.getByRole('menuitem').first()).toHaveText(match);
    await expect(box).toHaveAttribute('aria-activedescendant', /./);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }

  await run('help', /^Help/);
  await expect(pageTitle(page)).toHaveText('Help');
  await run('x-forwarded-host', /^Account takeover/);
  await expect(pageTitle(page)).toContainText('Account takeover');
  await run('francais', /^Français/);
  await expect(page.getByRole('region', { name: 'Preuve de concept' })).toBeVisible();
});

test('a slow page shows the loading bar', async ({ signIn }) => {
  const page = await signIn('newcomer');
  const held = new Promise<Route>((resolve) => void page.route('/static/reports.index-*', resolve));

  await goTo(page, 'Reports');
  await expect(page.getByRole('progressbar', { name: 'Loading the page' })).toBeVisible();
  await (await held).continue();
  await expect(pageTitle(page)).toHaveText('Reports');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
});

test('the app has a strict content policy, and the demo serves Storybook', async ({ visit }) => {
  const page = await visit('/storybook/?path=/story/actions-button--primary');
  await expect(
    page.frameLocator('#storybook-preview-iframe').getByRole('button', { name: 'Submit report' }),
  ).toBeVisible({ timeout: 30_000 });

  const policy = (await page.request.get('/signin')).headers()['content-security-policy'];
  expect(policy).toMatch(/script-src 'self' 'nonce-[^']+';/);
  expect(policy).not.toContain('unsafe');
});

test('on a phone, an admin picks an organization from the drawer, which then closes', async ({
  signIn,
}) => {
  const page = await signIn('admin', { viewport: { width: 390, height: 844 } });
  await button(page, 'Menu').click();
  await button(page, 'Organization: None chosen').click();
  await page.getByRole('menuitem', { name: 'Maison Verte' }).click();
  await button(page, 'Switch').click();
  await expect(pageTitle(page)).toHaveText('Maison Verte');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
