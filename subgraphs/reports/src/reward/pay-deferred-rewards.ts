import { defineChore, newId, only, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { reports, type ReportRow } from '../report/report.table';
import { deferredRewards, type DeferredRewardRow } from './deferred-reward.table';
import { findObstacle, isOwed } from './owed-reward';
import { settleReward, startAttempt } from './settle-reward';

/** Oldest first, so that a refill which covers only some goes to those that have waited longest. */
export const payDeferredRewards = defineChore('reports.payDeferredRewards', async (ctx) => {
  const { organizationId, authorId } = reports;
  const owed = await ctx.db
    .select({ reward: deferredRewards, parties: { organizationId, authorId } })
    .from(deferredRewards)
    .innerJoin(reports, eq(reports.id, deferredRewards.reportId))
    .where(and(isOwed, eq(reports.isBlocked, false)))
    .orderBy(deferredRewards.deferredAt, deferredRewards.id);

  for (const { reward, parties } of owed) await payIfPossible(ctx, reward, parties);
});

async function payIfPossible(
  ctx: Context,
  reward: DeferredRewardRow,
  parties: Pick<ReportRow, 'organizationId' | 'authorId'>,
) {
  const obstacle = await findObstacle(ctx, parties, reward);
  if (obstacle === null) {
    const attemptId = await ctx.transaction(() => startIfStillDue(ctx, reward));
    if (attemptId) await settleReward(ctx, attemptId);
  } else if (obstacle !== reward.obstacle) {
    await ctx.db.update(deferredRewards).set({ obstacle }).where(eq(deferredRewards.id, reward.id));
  }
}

async function startIfStillDue(ctx: Context, reward: DeferredRewardRow) {
  const { id, reportId, actorId, amount, currency } = reward;
  const { isBlocked, rewardAttemptId } = only(
    await ctx.db.select().from(reports).where(eq(reports.id, reportId)).for('update'),
  );
  const stillOwed = await ctx.db.$count(deferredRewards, and(eq(deferredRewards.id, id), isOwed));
  if (stillOwed === 0 || isBlocked || rewardAttemptId !== null) return null;

  // Its reason is already in the timeline, and no client will repeat its key.
  const unasked = { reason: '', idempotencyKey: newId('key') };
  return startAttempt(ctx, {
    reportId,
    deferredRewardId: id,
    actorId,
    amount,
    currency,
    ...unasked,
  });
}
