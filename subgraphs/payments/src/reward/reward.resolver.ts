import {
  Allow,
  listLoader,
  Money,
  onReport,
  hasPermission,
  SafeInt,
  signedIn,
  withParent,
  withReport,
  type Context,
} from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { Arg, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { quoteReward } from './quote-reward';
import { rewards, type RewardRow } from './reward.table';
import { costOf, Report, Reward, RewardCost } from './reward.type';

const loadRewards = listLoader(
  ({ db }, ids) => db.select().from(rewards).where(inArray(rewards.reportId, ids)),
  (reward) => reward.reportId,
);

@Resolver(() => Report)
export class ReportRewardResolver {
  @FieldResolver(() => Reward, { nullable: true, description: 'Null until it has been paid.' })
  @Allow(withReport('REPORTS_READ'))
  async reward(@Ctx() ctx: Context, @Root() report: Report) {
    return (await loadRewards(ctx, report.id))[0];
  }

  @FieldResolver(() => RewardCost, {
    nullable: true,
    description:
      "What a reward would cost, for those who may give one. An error if it couldn't be paid to this researcher.",
  })
  @Allow(onReport('report:reward', 'REPORTS_PROCESS'))
  async rewardQuote(
    @Ctx() ctx: Context,
    @Root() report: Report,
    @Arg('amount', () => SafeInt, { description: 'The reward, in minor units.' }) amount: number,
  ) {
    return costOf(await quoteReward(ctx, report.id, amount));
  }
}

@Resolver(() => Reward)
export class RewardResolver {
  @FieldResolver(() => Money, { description: 'The reward, before fee and VAT.' })
  @Allow(withParent)
  amount(@Root() { amount, currency }: RewardRow): Money {
    return { amount, currency };
  }

  @FieldResolver(() => RewardCost, {
    nullable: true,
    description: "What it cost, for those who may see the organization's wallet.",
  })
  @Allow(signedIn('API_READ'))
  async cost(@Ctx() ctx: Context, @Root() reward: RewardRow) {
    return (await hasPermission(ctx, reward.organizationId, 'wallet:view')) ? costOf(reward) : null;
  }
}
