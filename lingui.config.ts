import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from '@lingui/cli';

const app = join(import.meta.dirname, 'web/src');

const hasMessages = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .some((file) => /'@lingui\/\w+\/macro'/.test(readFileSync(join(folder, file), 'utf8')));

const features = readdirSync(app, { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && hasMessages(join(app, entry.name)))
  .map(({ name }) => `web/src/${name}`);

export default defineConfig({
  sourceLocale: 'en-GB',
  locales: ['en-GB', 'fr-FR'],
  // No `fallbackLocales`: with one, a missing translation no longer fails the build.
  catalogs: ['ui-kit/src', ...features].map((folder) => ({
    path: `<rootDir>/${folder}/locales/{locale}`,
    include: [`<rootDir>/${folder}/`],
    exclude: ['**/*.stories.tsx', '**/*.test.ts', '**/*.gen.ts', '**/*.d.ts'],
  })),
  runtimeConfigModule: { Trans: ['@parley/ui-kit/trans', 'Trans'] },
  // Without source positions, a catalogue changes only when a message does.
  formatOptions: { origins: false },
  orderBy: 'message',
});
