import type { SubgraphName } from '@parley/schema';
import type { ClassType, NonEmptyArray } from 'type-graphql';
import type { Section } from './archive/section';
import type { PublishedView } from './database/published-view';
import type { Consumer } from './events/consumer';
import type { Task } from './jobs/job';
import type { CommandHandler } from './transport/command';

/** All that a subgraph brings to the product. */
export interface Subgraph {
  name: SubgraphName;
  resolvers: NonEmptyArray<ClassType>;
  /** Every entity that it owns or adds fields to. */
  entities: ClassType[];
  views?: PublishedView[];
  commands?: CommandHandler[];
  consumers?: Consumer[];
  jobs?: Task[];
  /** What it puts in an organization's or a user's archive. */
  sections?: Section[];
}

/** One feature's share of a subgraph. */
export type Feature = Partial<Omit<Subgraph, 'name' | 'resolvers'>> & { resolvers?: ClassType[] };

export function subgraphOf(name: SubgraphName, features: Feature[]): Subgraph {
  const [first, ...others] = features.flatMap(({ resolvers = [] }) => resolvers);
  if (!first) throw new Error(`${name} has no resolver.`);
  return {
    name,
    resolvers: [first, ...others],
    entities: features.flatMap(({ entities = [] }) => entities),
    views: features.flatMap(({ views = [] }) => views),
    commands: features.flatMap(({ commands = [] }) => commands),
    consumers: features.flatMap(({ consumers = [] }) => consumers),
    jobs: features.flatMap(({ jobs = [] }) => jobs),
    sections: features.flatMap(({ sections = [] }) => sections),
  };
}
