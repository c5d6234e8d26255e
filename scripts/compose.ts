// Writes each subgraph's SDL, the supergraph that the gateway runs, and the public API's schema.

import { mkdirSync, writeFileSync } from 'node:fs';
import { composeServices } from '@apollo/composition';
import { buildSchema, packagePath } from '@parley/kit';
import { lexicographicSortSchema, parse, printSchema } from 'graphql';
import { subgraphs } from '../gateway/src/subgraphs';

function write(name: string, sdl: string) {
  mkdirSync(packagePath('schema/generated'), { recursive: true });
  writeFileSync(packagePath('schema/generated', `${name}.graphql`), `${sdl.trim()}\n`);
}

const parts = subgraphs.map((subgraph) => ({
  name: subgraph.name,
  sdl: buildSchema(subgraph).sdl,
}));
const composition = composeServices(
  parts.map(({ name, sdl }) => ({ name, url: name, typeDefs: parse(sdl) })),
);

if (composition.errors) {
  console.error("The subgraphs don't compose:");
  for (const error of composition.errors) console.error(`- ${error.message}`);
  process.exit(1);
}

for (const { name, sdl } of parts) write(name, sdl);
write('supergraph', composition.supergraphSdl);
write(
  'api',
  printSchema(lexicographicSortSchema(composition.schema.toAPISchema().toGraphQLJSSchema())),
);
