import type { Context } from '@parley/kit';
import { and, eq, notInArray } from 'drizzle-orm';
import { isOnTeam } from '../report/report-side';
import type { ReportRow } from '../report/report.table';
import { internalEntryTypes, timelineEntries } from './timeline.table';

/** The entries that the viewer may read, of a report that they may see. */
export async function visibleEntries(ctx: Context, report: ReportRow) {
  return and(
    eq(timelineEntries.reportId, report.id),
    (await isOnTeam(ctx, report))
      ? undefined
      : notInArray(timelineEntries.type, internalEntryTypes),
  );
}
