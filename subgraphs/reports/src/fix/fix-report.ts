import { emit, type Context } from '@parley/kit';
import { actOnReport } from '../report/report.policy';
import { addToTimeline } from '../timeline/add-to-timeline';
import { reasonFrom, recordStep, type Message } from '../timeline/record-step';

export function announceFix(ctx: Context, id: string, message?: Message) {
  return actOnReport(ctx, id, 'ANNOUNCE_FIX', async (report) => {
    await addToTimeline(ctx, { reportId: id, type: 'FIX_ANNOUNCED', reason: reasonFrom(message) });
    await emit(ctx, { type: 'report-fix-announced', subjectId: id });
    return report;
  });
}

export function requestDoubleCheck(ctx: Context, id: string, message?: Message) {
  return actOnReport(ctx, id, 'REQUEST_DOUBLE_CHECK', () =>
    recordStep(
      ctx,
      id,
      { type: 'DOUBLE_CHECK_REQUESTED', reason: reasonFrom(message) },
      { status: 'REMEDIATION_DOUBLE_CHECK_PENDING' },
    ),
  );
}

export function cancelDoubleCheck(ctx: Context, id: string) {
  return actOnReport(ctx, id, 'CANCEL_DOUBLE_CHECK', () =>
    recordStep(ctx, id, { type: 'DOUBLE_CHECK_CANCELLED' }, { status: 'REMEDIATION_NEW' }),
  );
}

export function answerDoubleCheck(ctx: Context, id: string, isFixed: boolean, message?: Message) {
  const type = isFixed ? 'DOUBLE_CHECK_CONFIRMED' : 'DOUBLE_CHECK_REFUTED';
  const status = isFixed ? 'REMEDIATION_DOUBLE_CHECK_OK' : 'REMEDIATION_NOT_FIXED';
  return actOnReport(ctx, id, 'ANSWER_DOUBLE_CHECK', () =>
    recordStep(ctx, id, { type, reason: reasonFrom(message) }, { status }),
  );
}

export function markFixed(ctx: Context, id: string, message?: Message) {
  return actOnReport(ctx, id, 'MARK_FIXED', () =>
    recordStep(ctx, id, { type: 'FIXED', reason: reasonFrom(message) }, { status: 'CLOSED' }),
  );
}
