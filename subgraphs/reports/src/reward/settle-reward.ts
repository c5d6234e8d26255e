import { actingAs, defineJob, emit, only, sendCommand, type Context } from '@parley/kit';
import { commands, type RewardOutcome } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { z } from 'zod';
import { changeReport } from '../report/change-report';
import { statusOnceRewarded } from '../report/transitions';
import { reports } from '../report/report.table';
import { addToTimeline } from '../timeline/add-to-timeline';
import { rewardAttempts } from './reward-attempt.table';

export const recoverReward = defineJob(
  'reports.recoverReward',
  z.object({ attemptId: z.string() }),
  async (ctx, { attemptId }) => {
    await settleReward(ctx, attemptId);
  },
);

/** Asks payments for the attempt's one outcome, and applies it unless someone already has. */
export async function settleReward(caller: Context, attemptId: string): Promise<RewardOutcome> {
  const { attempt, report } = only(
    await caller.db
      .select({ attempt: rewardAttempts, report: reports })
      .from(rewardAttempts)
      .innerJoin(reports, eq(reports.id, rewardAttempts.reportId))
      .where(eq(rewardAttempts.id, attemptId)),
  );
  const ctx = actingAs(caller, attempt.actorId);

  const outcome = await sendCommand(ctx, commands.payReward, {
    attemptId,
    reportId: report.id,
    organizationId: report.organizationId,
    researcherId: report.authorId,
    amount: attempt.amount,
    currency: attempt.currency,
  });

  await ctx.transaction(async () => {
    const [cleared] = await ctx.db
      .update(reports)
      .set({ rewardAttemptId: null })
      .where(and(eq(reports.id, report.id), eq(reports.rewardAttemptId, attemptId)))
      .returning();
    if (!cleared || outcome !== 'PAID') return;

    await changeReport(ctx, report.id, { status: statusOnceRewarded(cleared.acceptance) });
    const reason = attempt.reason || null;
    await addToTimeline(ctx, { reportId: report.id, type: 'REWARDED', reason });
    await emit(ctx, { type: 'report-rewarded', subjectId: report.id });
  });
  return outcome;
}
