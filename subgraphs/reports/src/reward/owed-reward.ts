import { actingAs, listLoader, sendCommand, type Context } from '@parley/kit';
import { commands, researcherRefusals, type Currency } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import { sideOf } from '../report/report-side';
import type { ReportRow } from '../report/report.table';
import { deferredRewards } from './deferred-reward.table';
import type { DeferredReward } from './reward.type';

export const isOwed = eq(deferredRewards.status, 'OWED');

const loadOwed = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(deferredRewards)
      .where(and(inArray(deferredRewards.reportId, ids), isOwed)),
  (reward) => reward.reportId,
);

/** A researcher learns what stands in the way only if it is theirs to clear. */
export async function owedRewardOf(
  ctx: Context,
  report: ReportRow,
): Promise<DeferredReward | null> {
  const [[owed], side] = await Promise.all([loadOwed(ctx, report.id), sideOf(ctx, report)]);
  if (!owed) return null;

  const { amount, currency, deferredAt, obstacle } = owed;
  const mayKnow =
    side === 'AUTHOR'
      ? researcherRefusals.some((own) => own === obstacle)
      : side !== 'COLLABORATOR';
  return { amount: { amount, currency }, deferredAt, obstacle: mayKnow ? obstacle : null };
}

/** Asks payments why it couldn't pay this now. It leaves no attempt behind. */
export const findObstacle = (
  ctx: Context,
  { organizationId, authorId }: Pick<ReportRow, 'organizationId' | 'authorId'>,
  { actorId, amount, currency }: { actorId: string; amount: number; currency: Currency },
) =>
  sendCommand(actingAs(ctx, actorId), commands.findRewardObstacle, {
    organizationId,
    researcherId: authorId,
    amount,
    currency,
  });
