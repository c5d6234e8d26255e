import { expect } from '@playwright/test';
import { test } from './support/test';

test('the playground loads with no other host, and runs a query', async ({ visit }) => {
  const page = await visit('/playground');
  await expect(page.getByRole('region', { name: 'Operation Editor' })).toContainText('viewer');
  await page.getByRole('button', { name: /^Execute query/ }).click();
  await expect(page.getByRole('region', { name: 'Result Window' })).toContainText('CRITICAL');
});
