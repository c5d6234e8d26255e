import { badInput, check, only, Refusal, seconds, viewerId, type Context } from '@parley/kit';
import { rewardRules } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { changeReport } from '../report/change-report';
import { programOf, rewardByTable } from '../report/program-terms';
import { actOnReport, loadReport } from '../report/report.policy';
import { rewardAttempts } from './reward-attempt.table';
import { recoverReward, settleReward } from './settle-reward';

interface RewardRequest {
  reportId: string;
  amount: number;
  reason: string;
  idempotencyKey: string;
}

/**
 * The attempt is stored before any money moves. It bars every other transition, and its recovery
 * job settles it if this process dies. So a reward ends as paid once, or not at all.
 */
export async function rewardReport(ctx: Context, request: RewardRequest) {
  check(rewardRules, request);
  const attempt = await ctx.transaction(async () => {
    await ctx.lock(`reward-key:${viewerId(ctx)}:${request.idempotencyKey}`);
    return (await earlierAttempt(ctx, request)) ?? startAttempt(ctx, request);
  });

  const outcome = await settleReward(ctx, attempt.id);
  if (outcome !== 'PAID') throw new Refusal(outcome);

  const report = await loadReport(ctx, request.reportId);
  if (!report) throw new Refusal('NOT_FOUND');
  return report;
}

async function earlierAttempt(ctx: Context, { idempotencyKey, ...request }: RewardRequest) {
  const [attempt] = await ctx.db
    .select()
    .from(rewardAttempts)
    .where(
      and(
        eq(rewardAttempts.actorId, viewerId(ctx)),
        eq(rewardAttempts.idempotencyKey, idempotencyKey),
      ),
    );
  const compared = ['reportId', 'amount', 'reason'] as const;
  if (attempt && compared.some((field) => attempt[field] !== request[field])) {
    throw new Refusal('IDEMPOTENCY_KEY_REUSED');
  }
  return attempt;
}

function startAttempt(ctx: Context, request: RewardRequest) {
  return actOnReport(ctx, request.reportId, 'REWARD', async (report) => {
    const byTable = await rewardByTable(ctx, report);
    if (byTable && request.amount < byTable.amount && request.reason.trim() === '') {
      throw badInput({ path: 'reason', code: 'REQUIRED_BELOW_TABLE' });
    }

    const { currency } = await programOf(ctx, report);
    const started = await ctx.db
      .insert(rewardAttempts)
      .values({ ...request, currency, actorId: viewerId(ctx), createdAt: ctx.clock.now() })
      .returning();
    const attempt = only(started);
    await changeReport(ctx, report.id, { rewardAttemptId: attempt.id });
    await recoverReward.enqueue(ctx, { attemptId: attempt.id }, { delay: seconds(3) });
    return attempt;
  });
}
