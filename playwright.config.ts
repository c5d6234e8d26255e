import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/testkit/chromium';

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  globalSetup: './tests/browser/support/start-demo.ts',
  // The tests share one demo, and some of them count what is in it.
  workers: 1,
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    // Set by the global setup, before the worker reads this file again.
    baseURL: process.env.PARLEY_TEST_URL,
    locale: 'en-GB',
    viewport: { width: 1440, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions,
  },
});
