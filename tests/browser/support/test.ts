import type { DemoUsername } from '@parley/schema';
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from '@playwright/test';

interface Fixtures {
  /** The console errors that a test causes on purpose. */
  expectedErrors: RegExp | null;
  /** Opens a browser of its own, signed out. */
  visit: (path: string, options?: BrowserContextOptions) => Promise<Page>;
  /** Opens a browser of its own, and signs in with one of the demo's accounts. */
  signIn: (username: DemoUsername, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  expectedErrors: [null, { option: true }],

  async visit({ browser, baseURL, expectedErrors }, use) {
    const contexts: BrowserContext[] = [];
    const problems: string[] = [];
    await use(async (path, options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      const page = await context.newPage();
      await watch(page, new URL(path, baseURL).host, problems);
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    const unexpected = problems.filter((problem) => !expectedErrors?.test(problem));
    expect(unexpected, 'console errors, policy violations and requests to other hosts').toEqual([]);
  },

  async signIn({ visit }, use) {
    await use(async (username, options) => {
      const page = await visit('/signin', options);
      await chooseDemoAccount(page, username);
      return page;
    });
  },
});

export async function chooseDemoAccount(page: Page, username: DemoUsername) {
  await page.getByRole('button', { name: new RegExp(`^${username} `) }).click();
  await expect(page.getByRole('banner').getByRole('button', { name: username })).toBeVisible();
}

async function watch(page: Page, ownHost: string, problems: string[]) {
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') problems.push(message.text());
  });
  page.on('dialog', (dialog) => {
    if (dialog.type() !== 'beforeunload') problems.push(`A script opened ${dialog.type()}()`);
    void dialog.accept();
  });
  await page.route(
    ({ host }) => host !== '' && host !== ownHost,
    (route) => {
      problems.push(`A request for ${route.request().url()}`);
      return route.abort();
    },
  );
  // A violation that a script catches, such as a refused `eval`, never reaches the console.
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
      console.error(`${violatedDirective} refused ${blockedURI}`);
    });
  });
}
