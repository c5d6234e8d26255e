import type { Context } from '@parley/kit';
import { endUpcoming } from '../disclosure/versions';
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

export async function recordReopening(ctx: Context, report: ReportRow, message?: Message) {
  // Both sides spoke of a closed matter. The flaw may now be open again.
  await endUpcoming(ctx, report.id, 'LAPSED');
  const step = { type: 'REOPENED', reason: reasonFrom(message) } as const;
  return recordStep(ctx, report.id, step, onceReopened(report));
}
