import { defineConfig } from '@playwright/test';
import { launchOptions } from '../testkit/chromium.ts';

export default defineConfig({
  testMatch: '*.spec.ts',
  globalSetup: './serve-storybook.ts',
  snapshotPathTemplate: '../../.visual/baselines/{arg}{ext}',
  outputDir: '../../.visual/differences',
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  // The default threshold lets a change from one of our greys to the next go unseen.
  expect: { timeout: 15_000, toHaveScreenshot: { threshold: 0.02 } },
  reporter: 'dot',
  use: {
    // Set by the global setup, before the worker reads this file again.
    baseURL: process.env.PARLEY_TEST_URL,
    locale: 'en-GB',
    timezoneId: 'UTC',
    viewport: { width: 1200, height: 800 },
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions,
  },
});
