import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packagePath } from '@parley/kit';
import { subgraphNames } from '@parley/schema';
import { expect, test } from 'vitest';

test('the package holds every file that the command reads', () => {
  const listing = execSync('npm pack --dry-run --json --ignore-scripts', { cwd: packagePath() });
  const [{ files }] = JSON.parse(listing);

  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining([
      'dist/server/parley.js',
      'dist/server/THIRD-PARTY-NOTICES',
      'dist/web/index.html',
      'dist/storybook/index.html',
      'schema/generated/supergraph.graphql',
      ...['kit', ...subgraphNames].flatMap((owner) => [
        `subgraphs/${owner}/migrations/0000_create_tables.sql`,
        `subgraphs/${owner}/migrations/meta/_journal.json`,
      ]),
    ]),
  );
});

test('the licence of a bundled package ships with it', () => {
  const read = (path) => readFileSync(packagePath(path), 'utf8').trim();
  expect(read('dist/server/THIRD-PARTY-NOTICES')).toContain(
    read('node_modules/@apollo/gateway/LICENSE'),
  );
});
