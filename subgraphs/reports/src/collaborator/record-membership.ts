import { emit, type Context } from '@parley/kit';
import { changeReport } from '../report/change-report';
import type { ReportRow } from '../report/report.table';
import { addToTimeline } from '../timeline/add-to-timeline';

const events = {
  COLLABORATOR_JOINED: 'report-collaborator-joined',
  COLLABORATOR_LEFT: 'report-collaborator-left',
} as const;

/** A timeline starts at submission: who came and went on a draft is not the team's business. */
export async function recordMembership(
  ctx: Context,
  { id, status }: ReportRow,
  userId: string,
  type: keyof typeof events,
) {
  if (status !== 'DRAFT') await addToTimeline(ctx, { reportId: id, type, userId });
  await emit(ctx, { type: events[type], subjectId: id, userId });
  return changeReport(ctx, id);
}
