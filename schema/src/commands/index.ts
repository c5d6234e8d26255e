import { accountsCommands } from './accounts';
import { organizationsCommands } from './organizations';
import { paymentsCommands } from './payments';
import { programsCommands } from './programs';
import { reportsCommands } from './reports';
import { vocCommands } from './voc';

export type { Command } from './command';
export * from './every-subgraph';
export type { RewardOrder, RewardProposal } from './payments';
export type { TicketSource } from './reports';

export const commands = {
  ...accountsCommands,
  ...organizationsCommands,
  ...programsCommands,
  ...reportsCommands,
  ...paymentsCommands,
  ...vocCommands,
};
