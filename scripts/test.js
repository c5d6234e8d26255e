// `npm test`: runs every test that this machine can, and says which it couldn't.
// With `--all`, something missing is a failure. With `--both`, each API test runs on both databases.

import { buildIfStale } from './bundle.js';
import {
  canMountDisks,
  chromium,
  hasCurl,
  mailpit,
  openvpn,
  postgresServer,
  seaweedfs,
} from './find-programs.js';
import { installIfMissing } from './install.js';
import { runTogether } from './run.js';

const { PARLEY_TEST_DATABASE_URL, PARLEY_REFERENCE_DATA } = process.env;

const skipped = [
  !PARLEY_TEST_DATABASE_URL &&
    'PostgreSQL tests (the API, races, crashes, separate processes): set PARLEY_TEST_DATABASE_URL to a server where it may create databases.',
  !chromium &&
    'Browser tests (screens and stories): install Chromium, or set PARLEY_TEST_CHROMIUM to its path.',
  !hasCurl && "The API manual's shell examples: install curl.",
  !openvpn &&
    'The test with a real VPN server: install OpenVPN, or set PARLEY_TEST_OPENVPN to its path.',
  !seaweedfs &&
    'The tests with a real S3 store: install SeaweedFS, or set PARLEY_TEST_SEAWEEDFS to the path of weed.',
  !(postgresServer && seaweedfs) &&
    "The run of fourteen processes under faults: install SeaweedFS and PostgreSQL's server, or set PARLEY_TEST_SEAWEEDFS and PARLEY_TEST_POSTGRES to their paths.",
  !canMountDisks() && 'The test on a full disk: it needs Linux, with user namespaces and unshare.',
  !mailpit &&
    'The browser test with a real mail server: install Mailpit, or set PARLEY_TEST_MAILPIT to its path.',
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
  (openvpn || seaweedfs) && 'peers',
  postgresServer && seaweedfs && 'fleet',
  PARLEY_REFERENCE_DATA && 'reference',
];
const programs = {
  PARLEY_TEST_CHROMIUM: chromium,
  PARLEY_TEST_OPENVPN: openvpn,
  PARLEY_TEST_SEAWEEDFS: seaweedfs,
  PARLEY_TEST_MAILPIT: mailpit,
};
const inNode = ['vitest', ['run', ...projects.filter(Boolean).map((name) => `--project=${name}`)]];
const stories = ['vitest', ['run', '--config=ui-kit/vitest.config.ts']];
const screens = ['playwright', ['test']];

// Only now are the packages that it needs installed.
const { placeForDemo } = await import('../tests/testkit/kept-demo.js');
const demo = PARLEY_TEST_DATABASE_URL && chromium ? placeForDemo() : null;

const isPgliteSecond = PARLEY_TEST_DATABASE_URL && !process.argv.includes('--both');
const settings = {
  ...programs,
  ...demo?.settings,
  PARLEY_TEST_PGLITE: isPgliteSecond ? 'second' : 'first',
};
const hasPassed = chromium
  ? (await runTogether([inNode, stories], settings)) && (await runTogether([screens], settings))
  : await runTogether([inNode], settings);
await demo?.remove();
if (!hasPassed) process.exit(1);

console.log(
  skipped.length > 0 ? `\nPassed, but skipped:\n${skippedList}` : '\nPassed, with nothing skipped.',
);
