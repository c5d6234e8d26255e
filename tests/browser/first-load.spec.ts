import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { test } from './support/test';

// The build has the same budget, but can't know what a page loads lazily as soon as it opens.
test('the sign-in page fetches at most 250 kB of gzipped scripts', async ({ openBrowser }) => {
  const page = await openBrowser({ locale: 'fr-FR' });
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto('/signin');
  await expect(page.getByRole('button', { name: /^owner / })).toBeVisible();
  await expect(page.getByRole('radiogroup')).toBeVisible();

  const size = (await Promise.all(scripts)).reduce((sum, code) => sum + gzipSync(code).length, 0);
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThanOrEqual(250_000);
});
