// `npm test`: runs every test that this machine can, and says which it couldn't.
// With `--all`, something missing is a failure.

import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { buildIfStale } from './bundle.js';
import { installIfMissing } from './install.js';
import { runTool } from './run.js';

const { PARLEY_TEST_DATABASE_URL, PARLEY_REFERENCE_DATA, PARLEY_TEST_CHROMIUM } = process.env;

const chromium =
  PARLEY_TEST_CHROMIUM ||
  ['chromium', 'chromium-browser']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

const skipped = [
  !PARLEY_TEST_DATABASE_URL &&
    'PostgreSQL tests (the API, races, crashes, separate processes): set PARLEY_TEST_DATABASE_URL to a server where it may create databases.',
  !chromium &&
    'Browser tests (screens and stories): install Chromium, or set PARLEY_TEST_CHROMIUM to its path.',
  !PARLEY_REFERENCE_DATA &&
    'Tests on public data sets: set PARLEY_REFERENCE_DATA to their folder (see docs/contributing.md).',
].filter(Boolean);

const skippedList = skipped.map((line) => `- ${line}`).join('\n');
if (skipped.length > 0 && process.argv.includes('--all')) {
  console.error(`These can't run:\n${skippedList}`);
  process.exit(1);
}

installIfMissing();
await buildIfStale();

const projects = [
  'unit',
  'pglite',
  PARLEY_TEST_DATABASE_URL && 'postgres',
  PARLEY_REFERENCE_DATA && 'reference',
];
runTool('vitest', ['run', ...projects.filter(Boolean).map((name) => `--project=${name}`)]);
if (chromium) {
  const environment = { PARLEY_TEST_CHROMIUM: chromium };
  runTool('vitest', ['run', '--config=ui-kit/vitest.config.ts'], environment);
  runTool('playwright', ['test'], environment);
}

console.log(
  skipped.length > 0 ? `\nPassed, but skipped:\n${skippedList}` : '\nPassed, with nothing skipped.',
);
