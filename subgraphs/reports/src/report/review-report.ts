import { emit, type Context } from '@parley/kit';
import type { AcceptReason, RejectReason } from '@parley/schema';
import { addToTimeline } from '../timeline/add-to-timeline';
import { changeReport } from './change-report';
import { programOf } from './program-terms';
import { statusOnceAccepted } from './transitions';
import { actOnReport } from './report.policy';

export function acceptReport(ctx: Context, id: string, acceptance: AcceptReason) {
  return actOnReport(ctx, id, 'ACCEPT', async (report) => {
    const { type } = await programOf(ctx, report);

    await addToTimeline(ctx, { reportId: id, type: 'ACCEPTED', acceptance });
    await emit(ctx, { type: 'report-accepted', subjectId: id });
    return changeReport(ctx, id, {
      acceptance,
      status: statusOnceAccepted(report, type, acceptance),
    });
  });
}

export function rejectReport(ctx: Context, id: string, acceptance: RejectReason) {
  return actOnReport(ctx, id, 'REJECT', async () => {
    await addToTimeline(ctx, { reportId: id, type: 'REJECTED', acceptance });
    await emit(ctx, { type: 'report-rejected', subjectId: id });
    return changeReport(ctx, id, { acceptance, status: 'CLOSED' });
  });
}
