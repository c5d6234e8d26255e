import { Allow, IdArg, Money, SafeInt, signedIn, withParent, type Context } from '@parley/kit';
import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { rewardByTable } from '../report/program-terms';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';
import { rewardReport } from './reward-report';

@Resolver(() => Report)
export class RewardResolver {
  @Mutation(() => Report, {
    description: "Pays an accepted report's author from the organization's wallet.",
  })
  @Allow(signedIn('REPORTS_PROCESS'))
  reportReward(
    @Ctx() ctx: Context,
    @IdArg('report') reportId: string,
    @Arg('amount', () => SafeInt, {
      description: "The reward before fee and VAT, in minor units of the program's currency.",
    })
    amount: number,
    @Arg('idempotencyKey', () => String, {
      description:
        'Your own key for this attempt. Once a payment has been tried, repeating it repeats that outcome.',
    })
    idempotencyKey: string,
    @Arg('reason', () => String, {
      nullable: true,
      description: 'Shown to the researcher. Required for an amount below `estimatedReward`.',
    })
    reason?: string | null,
  ) {
    return rewardReport(ctx, { reportId, amount, idempotencyKey, reason: reason ?? '' });
  }

  @FieldResolver(() => Money, {
    nullable: true,
    description: "What the program's reward table gives for its severity.",
  })
  @Allow(withParent)
  estimatedReward(@Ctx() ctx: Context, @Root() report: ReportRow) {
    return rewardByTable(ctx, report);
  }

  @FieldResolver(() => Boolean, { description: 'Whether a reward is under way at this moment.' })
  @Allow(withParent)
  rewardInProgress(@Root() report: ReportRow) {
    return report.rewardAttemptId !== null;
  }
}
