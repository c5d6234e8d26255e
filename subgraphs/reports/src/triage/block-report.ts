import { check, type Context } from '@parley/kit';
import { blockRules } from '@parley/schema';
import { actOnReport } from '../report/report.policy';
import { recordStep } from '../timeline/record-step';

export function blockReport(ctx: Context, id: string, reason: string) {
  return actOnReport(ctx, id, 'BLOCK', () => {
    check(blockRules, { reason });
    return recordStep(
      ctx,
      id,
      { type: 'BLOCKED', reason },
      { isBlocked: true, blockReason: reason },
    );
  });
}

export const unblockReport = (ctx: Context, id: string) =>
  actOnReport(ctx, id, 'UNBLOCK', () => recordUnblocking(ctx, id));

export const recordUnblocking = (ctx: Context, id: string) =>
  recordStep(ctx, id, { type: 'UNBLOCKED' }, { isBlocked: false, blockReason: null });
