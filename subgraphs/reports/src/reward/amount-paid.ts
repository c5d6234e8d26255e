import { listLoader, type Context } from '@parley/kit';
import { rewardFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';

const loadRewards = listLoader(
  ({ db }, ids) => db.select().from(rewardFacts).where(inArray(rewardFacts.reportId, ids)),
  (reward) => reward.reportId,
);

/** What was paid for a report, before fee and VAT, in minor units of its program's currency. */
export const amountPaid = async (ctx: Context, reportId: string) =>
  (await loadRewards(ctx, reportId)).reduce((sum, { amount }) => sum + amount, 0);
