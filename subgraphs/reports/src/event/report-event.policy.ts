import { events, visibleReports, type Context } from '@parley/kit';
import { reportEventTypes } from '@parley/schema';
import { and, eq, exists, inArray } from 'drizzle-orm';
import { reports } from '../report/report.table';

export function visibleReportEvents(ctx: Context, programId?: string | null) {
  const subject = ctx.db
    .select({ id: reports.id })
    .from(reports)
    .where(
      and(
        eq(reports.id, events.subjectId),
        visibleReports(ctx, reports),
        programId == null ? undefined : eq(reports.programId, programId),
      ),
    );
  return and(inArray(events.type, reportEventTypes), exists(subject));
}
