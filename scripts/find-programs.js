import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const debianPostgres = '/usr/lib/postgresql';
const versions = existsSync(debianPostgres) ? readdirSync(debianPostgres) : [];

// Debian keeps PostgreSQL's server programs off the PATH, and OpenVPN where only root has it.
const folders = [
  ...versions.sort((a, b) => a - b).map((version) => join(debianPostgres, version, 'bin')),
  ...process.env.PATH.split(delimiter),
  '/usr/sbin',
];

const findProgram = (setting, ...names) =>
  process.env[setting] ||
  names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

// The headless shell is the same browser without its window's own pages, and so starts faster.
export const chromium = findProgram(
  'PARLEY_TEST_CHROMIUM',
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
);
export const hasCurl = spawnSync('curl', ['--version']).status === 0;
export const mailpit = findProgram('PARLEY_TEST_MAILPIT', 'mailpit');
export const openvpn = findProgram('PARLEY_TEST_OPENVPN', 'openvpn');
export const postgresServer = findProgram('PARLEY_TEST_POSTGRES', 'postgres');
export const seaweedfs = findProgram('PARLEY_TEST_SEAWEEDFS', 'weed');

/** Whether a test can mount a file system that only it sees, which takes Linux's user namespaces. */
export const canMountDisks = () =>
  spawnSync('unshare', ['--map-root-user', '--mount', 'mount', '-t', 'tmpfs', 'none', '/tmp'])
    .status === 0;
