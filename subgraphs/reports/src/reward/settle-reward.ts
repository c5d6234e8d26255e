import { actingAs, defineJob, emit, only, seconds, sendCommand, type Context } from '@parley/kit';
import { commands, type RewardOutcome } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { changeInternally } from '../report/change-report';
import { reports, type ReportRow } from '../report/report.table';
import { statusOnceRewarded } from '../report/transitions';
import { recordStep } from '../timeline/record-step';
import { deferredRewards } from './deferred-reward.table';
import { rewardAttempts } from './reward-attempt.table';

type Attempt = typeof rewardAttempts.$inferSelect;

export const recoverReward = defineJob(
  'reports.recoverReward',
  z.object({ attemptId: z.string() }),
  async (ctx, { attemptId }) => {
    await settleReward(ctx, attemptId);
  },
);

/**
 * Stores an attempt on a locked report, before any money moves. It bars every other transition, and
 * its recovery job settles it if this process dies. So a reward ends as paid once, or not at all.
 */
export async function startAttempt(
  ctx: Context,
  attempt: Omit<typeof rewardAttempts.$inferInsert, 'createdAt'>,
) {
  const started = await ctx.db
    .insert(rewardAttempts)
    .values({ ...attempt, createdAt: ctx.clock.now() })
    .returning();
  const attemptId = only(started).id;
  await changeInternally(ctx, attempt.reportId, { rewardAttemptId: attemptId });
  await recoverReward.enqueue(ctx, { attemptId }, { delay: seconds(3) });
  return attemptId;
}

/** Asks payments for the attempt's one outcome, and applies it unless someone already has. */
export async function settleReward(caller: Context, attemptId: string): Promise<RewardOutcome> {
  const attempt = only(
    await caller.db.select().from(rewardAttempts).where(eq(rewardAttempts.id, attemptId)),
  );
  const { reportId, amount, isBonus } = attempt;
  const ctx = actingAs(caller, attempt.actorId);
  const outcome = await sendCommand(ctx, commands.payReward, {
    attemptId,
    reportId,
    amount,
    isBonus,
  });

  await ctx.transaction(async () => {
    const [cleared] = await ctx.db
      .update(reports)
      .set({ rewardAttemptId: null })
      .where(and(eq(reports.id, reportId), eq(reports.rewardAttemptId, attemptId)))
      .returning();
    if (cleared) await applyOutcome(ctx, cleared, attempt, outcome);
  });
  return outcome;
}

async function applyOutcome(
  ctx: Context,
  report: ReportRow,
  attempt: Attempt,
  outcome: RewardOutcome,
) {
  const { deferredRewardId, amount, currency, reason } = attempt;
  if (deferredRewardId) {
    await ctx.db
      .update(deferredRewards)
      .set(outcome === 'PAID' ? { status: 'PAID' } : { obstacle: outcome })
      .where(eq(deferredRewards.id, deferredRewardId));
  }
  if (outcome !== 'PAID') {
    await emit(ctx, { type: 'report-reward-refused', subjectId: report.id });
    return;
  }

  const paid = { amount, currency, reason: reason || null };
  if (attempt.isBonus) {
    await recordStep(ctx, report.id, { type: 'BONUS_PAID', ...paid });
    return;
  }
  // The report moved on when its reward was deferred.
  const move = deferredRewardId ? {} : { status: statusOnceRewarded(report.acceptance) };
  await recordStep(
    ctx,
    report.id,
    { type: 'REWARDED', ...paid },
    { rewardStatus: 'PAID', ...move },
  );
}
