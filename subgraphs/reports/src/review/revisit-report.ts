import type { Context } from '@parley/kit';
import { actOnReport } from '../report/report.policy';
import type { ReportRow } from '../report/report.table';
import { backInReview, onceReopened } from '../report/transitions';
import { reasonFrom, recordStep, type Message } from '../timeline/record-step';

export function resetReport(ctx: Context, id: string, message?: Message) {
  return actOnReport(ctx, id, 'RESET', (report) =>
    recordStep(ctx, id, { type: 'RESET', reason: reasonFrom(message) }, backInReview(report)),
  );
}

export const reopenReport = (ctx: Context, id: string, message?: Message) =>
  actOnReport(ctx, id, 'REOPEN', (report) => recordReopening(ctx, report, message));

export const recordReopening = (ctx: Context, report: ReportRow, message?: Message) =>
  recordStep(
    ctx,
    report.id,
    { type: 'REOPENED', reason: reasonFrom(message) },
    onceReopened(report),
  );
