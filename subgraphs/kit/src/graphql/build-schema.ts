import { buildSubgraphSchema } from '@apollo/subgraph';
import { printSchemaWithDirectives } from '@graphql-tools/utils';
import { parse, type GraphQLSchema } from 'graphql';
import { buildSchemaSync } from 'type-graphql';
import { guardedResolvers } from '../access/guard';
import { unusedPubSub } from '../events/feed';
import type { Subgraph } from '../subgraph';
import { scalars } from './scalars';

const federationLink =
  'extend schema @link(url: "https://specs.apollo.dev/federation/v2.9", import: ["@key", "@shareable"])';

/** Turns a subgraph's classes into its SDL, and into the federated schema that serves it. */
export function buildSchema({ resolvers, entities }: Subgraph): {
  sdl: string;
  schema: GraphQLSchema;
} {
  const declared = buildSchemaSync({
    resolvers,
    orphanedTypes: entities,
    pubSub: unusedPubSub,
    skipCheck: true,
  });
  const sdl = `${federationLink}\n\n${printSchemaWithDirectives(declared)}\n`;
  const usedScalars = Object.entries(scalars).filter(([name]) => declared.getType(name));

  // The trip through SDL drops the classes' rules, so they are put around the resolvers first.
  const schema = buildSubgraphSchema({
    typeDefs: parse(sdl),
    resolvers: { ...guardedResolvers(declared), ...Object.fromEntries(usedScalars) },
  });
  return { sdl, schema };
}
