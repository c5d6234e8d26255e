import { publish } from '@parley/kit';
import { rewardFacts } from '@parley/schema/views';
import { rewards } from './reward.table';

export const rewardViews = [
  publish(rewardFacts, (query) =>
    query
      .select({
        reportId: rewards.reportId,
        currency: rewards.currency,
        amount: rewards.amount,
        cost: rewards.total,
      })
      .from(rewards),
  ),
];
