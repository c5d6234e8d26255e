import { admin, handleCommand, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { BatchResolver } from './batch.resolver';
import { exportBatch } from './export-batch';
import { PayoutQueueResolver } from './payout-queue.resolver';
import { PayoutResolver } from './payout.resolver';

export const payoutFeature: Feature = {
  resolvers: [PayoutResolver, PayoutQueueResolver, BatchResolver],
  commands: [handleCommand(commands.exportPayoutBatch, admin, exportBatch)],
};
