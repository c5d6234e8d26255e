// Writes a migration for each subgraph whose tables differ from its migrations so far.
// `npm run migrations -- add_watchers` names them; with a subgraph too, it starts an empty one.

import { readdirSync } from 'node:fs';
import { root, runTool } from './run.js';

const [name = 'change', emptyFor] = process.argv.slice(2);

for (const owner of emptyFor ? [emptyFor] : readdirSync(`${root}/subgraphs`)) {
  runTool('drizzle-kit', [
    'generate',
    '--dialect=postgresql',
    '--casing=snake_case',
    `--schema=./subgraphs/${owner}/src/**/*.table.ts`,
    `--out=./subgraphs/${owner}/migrations`,
    `--name=${name}`,
    ...(emptyFor ? ['--custom'] : []),
  ]);
}
