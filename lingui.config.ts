import { defineConfig } from '@lingui/cli';

export default defineConfig({
  sourceLocale: 'en-GB',
  locales: ['en-GB', 'fr-FR'],
  // No `fallbackLocales`: with one, a missing translation no longer fails the build.
  catalogs: ['ui-kit', 'web'].map((name) => ({
    path: `<rootDir>/${name}/src/locales/{locale}`,
    include: [`<rootDir>/${name}/src`],
    exclude: ['**/*.stories.tsx', '**/*.test.ts', '**/*.gen.ts', '**/*.d.ts'],
  })),
  // Without source positions, a catalogue changes only when a message does.
  formatOptions: { origins: false },
  orderBy: 'message',
});
