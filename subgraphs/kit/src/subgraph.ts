import type { SubgraphName } from '@parley/schema';
import type { ClassType, NonEmptyArray } from 'type-graphql';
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
}
