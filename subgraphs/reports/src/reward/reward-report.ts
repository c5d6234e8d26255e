import { check, Refusal, viewerId, type Context } from '@parley/kit';
import { rewardRules } from '@parley/schema';
import { actOnReport, requireReport } from '../report/report.policy';
import { statusOnceRewarded } from '../report/transitions';
import { reasonFrom, recordStep, type Message } from '../timeline/record-step';
import { rewardAttempts } from './reward-attempt.table';
import { requireReasonBelowTable, storeOnce, type RewardRequest } from './reward-request';
import { settleReward, startAttempt } from './settle-reward';

export async function rewardReport(ctx: Context, request: RewardRequest) {
  check(rewardRules, request);
  const attemptId = await storeOnce(ctx, rewardAttempts, request, () =>
    actOnReport(ctx, request.reportId, 'REWARD', async (report, { program }) => {
      await requireReasonBelowTable(ctx, report, request);
      return startAttempt(ctx, { ...request, currency: program.currency, actorId: viewerId(ctx) });
    }),
  );

  const outcome = await settleReward(ctx, attemptId);
  if (outcome !== 'PAID') throw new Refusal(outcome);
  return requireReport(ctx, request.reportId);
}

export function skipReward(ctx: Context, id: string, message?: Message) {
  return actOnReport(ctx, id, 'SKIP_REWARD', ({ acceptance }) =>
    recordStep(
      ctx,
      id,
      { type: 'REWARD_SKIPPED', reason: reasonFrom(message) },
      { rewardStatus: 'SKIPPED', status: statusOnceRewarded(acceptance) },
    ),
  );
}
