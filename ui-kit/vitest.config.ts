import { join } from 'node:path';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { importedPackages } from '../.storybook/imported-packages.ts';
import { launchOptions } from '../tests/testkit/chromium.ts';

export default defineConfig({
  plugins: [storybookTest({ configDir: join(import.meta.dirname, '../.storybook') })],
  // Vite reloads the page when it meets a package that it hasn't bundled, which fails the run.
  optimizeDeps: { include: importedPackages(join(import.meta.dirname, 'src')) },
  test: {
    name: 'stories',
    // One page for all, as in Storybook itself. Loading the kit for each file takes minutes.
    isolate: false,
    fileParallelism: false,
    testTimeout: 60_000,
    browser: {
      enabled: true,
      headless: true,
      // Vitest takes the next free port when its own is in use.
      api: { host: '127.0.0.1', strictPort: false },
      connectTimeout: 180_000,
      provider: playwright({
        launchOptions,
        contextOptions: { reducedMotion: 'reduce', locale: 'en-GB', timezoneId: 'UTC' },
      }),
      instances: [{ browser: 'chromium' }],
    },
  },
});
