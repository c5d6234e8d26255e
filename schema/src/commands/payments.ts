import { z } from 'zod';
import { printout } from '../printout';
import { rewardOutcomes, rewardRefusals } from '../rewards';
import { command } from './command';
import { rows, storedFile } from './shapes';

const rewardProposal = z.object({ reportId: z.string(), amount: z.int().positive() });
export type RewardProposal = z.infer<typeof rewardProposal>;

const rewardOrder = rewardProposal.extend({ attemptId: z.string(), isBonus: z.boolean() });
export type RewardOrder = z.infer<typeof rewardOrder>;

const printable = z.object({ id: z.string(), locale: z.string().optional() });

export const paymentsCommands = {
  /** Gives the same outcome for an attempt id for ever, refusals included. */
  payReward: command({
    owner: 'payments',
    name: 'payReward',
    input: rewardOrder,
    output: z.enum(rewardOutcomes),
  }),

  /** Why a reward couldn't be paid now, or null if it could. */
  findRewardObstacle: command({
    owner: 'payments',
    name: 'findRewardObstacle',
    input: rewardProposal,
    output: z.enum(rewardRefusals).nullable(),
  }),

  checkIdentityDocument: command({
    owner: 'payments',
    name: 'checkIdentityDocument',
    input: z.object({ name: z.string() }),
    output: z.null(),
  }),
  addIdentityDocument: command({
    owner: 'payments',
    name: 'addIdentityDocument',
    input: storedFile,
    output: z.object({ id: z.string() }),
  }),
  locateIdentityDocument: command({
    owner: 'payments',
    name: 'locateIdentityDocument',
    input: z.object({ id: z.string() }),
    output: storedFile,
  }),

  printInvoice: command({
    owner: 'payments',
    name: 'printInvoice',
    input: printable,
    output: printout,
  }),
  printEstimate: command({
    owner: 'payments',
    name: 'printEstimate',
    input: printable,
    output: printout,
  }),

  /** The next rows of a wallet's statement, oldest first. `next` is null after the last. */
  readStatement: command({
    owner: 'payments',
    name: 'readStatement',
    input: z.object({ id: z.string(), month: z.unknown(), after: z.int().nullable() }),
    output: z.object({ name: z.string(), rows, next: z.int().nullable() }),
  }),

  /** Anybody can send one, so it is only ever a reason to ask Mangopay. */
  receiveMangopayHook: command({
    owner: 'payments',
    name: 'receiveMangopayHook',
    input: z.object({ eventType: z.string(), resourceId: z.string() }),
    output: z.null(),
  }),

  /** The file that an admin gives to the bank: XML as it stands, or the rows of a CSV. */
  exportPayoutBatch: command({
    owner: 'payments',
    name: 'exportPayoutBatch',
    input: z.object({ id: z.string() }),
    output: z.object({ name: z.string(), content: z.union([z.string(), rows]) }),
  }),
};
