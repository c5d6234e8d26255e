// `npm run screenshot`: takes the README's picture, of a fresh demo.

import { chromium } from '@playwright/test';
import { startParley } from '../tests/browser/support/parley.ts';
import { launchOptions } from '../tests/testkit/chromium.ts';

const demo = await startParley('demo');
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage({
    baseURL: demo.url,
    viewport: { width: 1440, height: 960 },
    locale: 'en-GB',
    colorScheme: 'light',
    reducedMotion: 'reduce',
  });
  await page.goto('/signin');
  await page.getByRole('button', { name: /^owner / }).click();
  await page.getByRole('link', { name: /^Account takeover/ }).click();
  await page.getByRole('button', { name: 'Accept', exact: true }).waitFor();
  await page.reload({ waitUntil: 'networkidle' });
  await page.screenshot({ path: 'docs/report-page.png' });
} finally {
  await browser.close();
  await demo.remove();
}
