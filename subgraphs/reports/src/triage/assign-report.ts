import { badInput, emit, type Context } from '@parley/kit';
import { changeInternally } from '../report/change-report';
import { actOnReport } from '../report/report.policy';
import type { ReportRow } from '../report/report.table';
import { addToTimeline } from '../timeline/add-to-timeline';
import { teamOf } from '../watcher/team';
import { addWatchers } from '../watcher/watch-report';

export function assignReport(ctx: Context, id: string, userId?: string | null) {
  return actOnReport(ctx, id, 'ASSIGN', (report) =>
    userId == null ? unassign(ctx, report) : assign(ctx, report, userId),
  );
}

async function assign(ctx: Context, report: ReportRow, userId: string) {
  const member = (await teamOf(ctx, report.programId)).find(({ id }) => id === userId);
  if (!member) throw badInput({ path: 'userId', code: 'NOT_ON_TEAM' });
  if (userId === report.assigneeId) return report;

  await addWatchers(ctx, report.id, [member]);
  await addToTimeline(ctx, { reportId: report.id, type: 'ASSIGNED', userId });
  await emit(ctx, { type: 'report-assigned', subjectId: report.id, userId });
  return changeInternally(ctx, report.id, { assigneeId: userId });
}

async function unassign(ctx: Context, report: ReportRow) {
  const { id, assigneeId: userId } = report;
  if (userId === null) return report;

  await addToTimeline(ctx, { reportId: id, type: 'UNASSIGNED', userId });
  await emit(ctx, { type: 'report-unassigned', subjectId: id, userId });
  return changeInternally(ctx, id, { assigneeId: null });
}
