import type { Context } from '@parley/kit';
import type { RewardOrder, RewardOutcome } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { platformAccount, walletOf } from '../ledger/account';
import { writeTransfer } from '../ledger/write-transfer';
import { payableParties } from './payable-parties';
import { priceReward } from './price-reward';
import { attemptOutcomes, rewards } from './reward.table';

/** Decides an attempt the first time that it is asked, and repeats that decision ever after. */
export function payReward(ctx: Context, order: RewardOrder): Promise<RewardOutcome> {
  const { attemptId, reportId } = order;
  return ctx.transaction(async () => {
    await ctx.lock(`reward:${reportId}`);
    const [decided] = await ctx.db
      .select()
      .from(attemptOutcomes)
      .where(eq(attemptOutcomes.attemptId, attemptId));
    if (decided) return decided.outcome;

    const outcome = await pay(ctx, order);
    await ctx.db.insert(attemptOutcomes).values({ attemptId, outcome, decidedAt: ctx.clock.now() });
    return outcome;
  });
}

async function pay(ctx: Context, order: RewardOrder): Promise<RewardOutcome> {
  const { reportId, organizationId, researcherId, currency } = order;
  if ((await ctx.db.$count(rewards, eq(rewards.reportId, reportId))) > 0) return 'ALREADY_REWARDED';
  const parties = await payableParties(ctx, order);
  if (typeof parties === 'string') return parties;

  const { price, rates } = priceReward(order.amount, parties);
  const transfer = await writeTransfer(ctx, {
    key: `reward:${reportId}`,
    kind: 'REWARD',
    currency,
    reportId,
    rates,
    legs: [
      { account: walletOf(organizationId, currency), amount: -price.total },
      { account: walletOf(researcherId, currency), amount: price.amount + price.rewardVat },
      { account: platformAccount('FEES', currency), amount: price.fee },
      { account: platformAccount('VAT', currency), amount: price.feeVat },
    ],
  });
  if (!transfer) return 'payment.insufficient_funds';

  await ctx.db.insert(rewards).values({
    reportId,
    organizationId,
    researcherId,
    transferId: transfer.id,
    currency,
    ...price,
    paidAt: transfer.createdAt,
  });
  return 'PAID';
}
