import { events, ownReports, teamReports, type Context } from '@parley/kit';
import {
  researcherReportEvents,
  sharedReportEvents,
  teamReportEvents,
  type ReportEventType,
} from '@parley/schema';
import { and, eq, exists, inArray, or } from 'drizzle-orm';
import { reports } from '../report/report.table';

export const heardByTeam: ReportEventType[] = [...sharedReportEvents, ...teamReportEvents];
export const heardByResearchers: ReportEventType[] = [
  ...sharedReportEvents,
  ...researcherReportEvents,
];

export function visibleReportEvents(ctx: Context, programId?: string | null) {
  const subject = ctx.db
    .select({ id: reports.id })
    .from(reports)
    .where(
      and(
        eq(reports.id, events.subjectId),
        programId == null ? undefined : eq(reports.programId, programId),
        or(
          and(inArray(events.type, heardByResearchers), ownReports(ctx, reports)),
          and(inArray(events.type, heardByTeam), teamReports(ctx, reports)),
        ),
      ),
    );
  return exists(subject);
}
