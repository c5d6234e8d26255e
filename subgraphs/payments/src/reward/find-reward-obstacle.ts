import type { Context } from '@parley/kit';
import type { RewardProposal, RewardRefusal } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { walletOf } from '../ledger/account';
import { accounts } from '../ledger/ledger.table';
import { payableParties } from './payable-parties';
import { priceReward } from './price-reward';

/** Why `payReward` would refuse this now, if it would. It moves and stores nothing. */
export async function findRewardObstacle(
  ctx: Context,
  proposal: RewardProposal,
): Promise<RewardRefusal | null> {
  const parties = await payableParties(ctx, proposal);
  if (typeof parties === 'string') return parties;

  const [wallet] = await ctx.db
    .select({ balance: accounts.balance })
    .from(accounts)
    .where(eq(accounts.id, walletOf(proposal.organizationId, proposal.currency).id));
  const { total } = priceReward(proposal.amount, parties).price;
  return (wallet?.balance ?? 0) < total ? 'payment.insufficient_funds' : null;
}
