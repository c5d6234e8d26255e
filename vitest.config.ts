import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const throughTheGateway = 'tests/{api,access}/*.test.ts';

const project = (name: string, test: TestProjectInlineConfiguration['test']) => ({
  extends: true as const,
  test: { name, ...test },
});

const onPglite = { globalSetup: 'tests/testkit/empty-cluster.ts' };
const onPostgres = { env: { PARLEY_TEST_DATABASE: 'postgres' } };

export default defineConfig({
  // Otherwise graphql loads twice, as an ES module and as CommonJS, and its classes don't match.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    setupFiles: ['tests/testkit/loopback-only.js'],
    // Loading the server takes seconds, and it keeps no state in its modules.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 180_000,
    hookTimeout: 180_000,
    slowTestThreshold: 10_000,
    expect: { requireAssertions: true, poll: { timeout: 20_000, interval: 20 } },
    projects: [
      project('unit', {
        include: [
          '{schema,gateway,ui-kit,web,subgraphs/*}/src/**/*.test.ts',
          'tests/project/*.test.ts',
        ],
      }),
      project('pglite', {
        ...onPglite,
        include: [throughTheGateway, 'tests/faults/pglite/*.test.ts'],
      }),
      project('postgres', {
        ...onPostgres,
        include: [throughTheGateway, 'tests/faults/postgres/*.test.ts'],
      }),
      project('peers', { ...onPglite, include: ['tests/peers/*.test.ts'] }),
      project('reference', { ...onPglite, include: ['tests/reference/*.test.ts'] }),
    ],
  },
});
