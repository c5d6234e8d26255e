import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';
import { compiledServer } from './tests/testkit/compiled-server.ts';
import { LongestFirst } from './tests/testkit/longest-first.ts';
import { nodeFlags } from './tests/testkit/node-flags.ts';

const onEitherDatabase = 'tests/{api,access,faults}/*.test.ts';

/** The tests that lean most on what the two databases do differently: locks, notices and triggers. */
const mostDatabaseBound = 'tests/api/{main-path,events,ledger}.test.ts';

// `npm test` sets this when PostgreSQL runs them all. PGlite takes three to five times as long.
const isPgliteSecond = process.env.PARLEY_TEST_PGLITE === 'second';

/** Each file needs the program of its name, whose path `npm test` passes on. */
const peersAtHand = ['openvpn', 'seaweedfs']
  .filter((peer) => process.env[`PARLEY_TEST_${peer.toUpperCase()}`])
  .map((peer) => `tests/peers/${peer}.test.ts`);

const server = compiledServer();

const project = (name: string, test: TestProjectInlineConfiguration['test']) => ({
  extends: true as const,
  // A unit test is beside its source, and needs little else.
  plugins: name === 'unit' ? [] : [server],
  test: { name, ...test },
});

// As the built command runs, and much faster in graphql.
const env = { NODE_ENV: 'production' };

const onPglite = { globalSetup: 'tests/testkit/empty-cluster.ts', env };
const onPostgres = {
  globalSetup: 'tests/testkit/name-template.ts',
  env: { ...env, PARLEY_TEST_DATABASE: 'postgres' },
};
const onTheFaster = isPgliteSecond ? onPostgres : onPglite;

export default defineConfig({
  // Otherwise graphql loads twice, as an ES module and as CommonJS, and its classes don't match.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    setupFiles: ['tests/testkit/loopback-only.js'],
    // Loading the server takes seconds, and it keeps no state in its modules.
    isolate: false,
    // One more than CI has cores, because the fault tests spend long waiting.
    maxWorkers: 3,
    sequence: { sequencer: LongestFirst },
    execArgv: nodeFlags,
    // Only to end a test that hangs: on a busy machine, the longest take minutes.
    testTimeout: 600_000,
    hookTimeout: 180_000,
    slowTestThreshold: 10_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
    projects: [
      project('unit', {
        include: [
          '{schema,gateway,ui-kit,web,subgraphs/*}/src/**/*.test.ts',
          'tests/{project,promises}/*.test.ts',
        ],
      }),
      project('pglite', {
        ...onPglite,
        include: [
          isPgliteSecond ? mostDatabaseBound : onEitherDatabase,
          'tests/faults/pglite/*.test.ts',
        ],
      }),
      project('postgres', {
        ...onPostgres,
        include: [onEitherDatabase, 'tests/faults/postgres/*.test.ts'],
      }),
      project('fleet', { env, include: ['tests/faults/fleet/*.test.ts'] }),
      project('peers', { ...onTheFaster, include: peersAtHand }),
      project('reference', { ...onTheFaster, include: ['tests/reference/*.test.ts'] }),
    ],
  },
});
