import { z } from 'zod';
import { command } from './command';
import { rows } from './shapes';

export const vocCommands = {
  /** Removes the invitations to link a workspace that went to a deleted account's address. */
  forgetWorkspaceInvitee: command({
    owner: 'voc',
    name: 'forgetWorkspaceInvitee',
    input: z.object({ email: z.string() }),
    output: z.null(),
  }),
  /** The query is as the address of the download gave it: the subgraph checks it. */
  exportAnalytics: command({
    owner: 'voc',
    name: 'exportAnalytics',
    input: z.object({ organizationId: z.string(), query: z.record(z.string(), z.unknown()) }),
    output: z.object({ name: z.string(), files: z.record(z.string(), rows) }),
  }),
};
