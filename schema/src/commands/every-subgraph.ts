import { z } from 'zod';
import { archiveCursor, archivePage, archiveSubject } from '../archives';
import type { SubgraphName } from '../subgraphs';
import { command } from './command';

/** Every subgraph answers this if it reaches its database. */
export const pingCommand = (owner: SubgraphName) =>
  command({ owner, name: 'ping', input: z.object({}), output: z.null() });

/** Every subgraph answers this for its subscriptions. With no position, it tells where to start. */
export const readFeedCommand = (owner: SubgraphName) =>
  command({
    owner,
    name: 'readFeed',
    input: z.object({
      field: z.string(),
      args: z.record(z.string(), z.unknown()),
      position: z.int().nullable(),
    }),
    output: z.object({ ids: z.array(z.string()), position: z.int(), hasMore: z.boolean() }),
  });

/** Every subgraph answers these for its sections of an archive. */
export const archiveCommands = (owner: SubgraphName) => ({
  listSections: command({
    owner,
    name: 'listArchiveSections',
    input: archiveSubject,
    output: z.array(z.string()),
  }),
  readSection: command({
    owner,
    name: 'readArchiveSection',
    input: archiveSubject.extend({ section: z.string(), after: archiveCursor }),
    output: archivePage,
  }),
});
