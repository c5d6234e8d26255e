import { only, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { reports, type ReportRow } from './report.table';

/** Every change of status passes here, so a report has a closing date just while it is closed. */
export async function changeReport(ctx: Context, id: string, changes: Partial<ReportRow>) {
  const closedAt = changes.status === 'CLOSED' ? ctx.clock.now() : null;
  const changed = await ctx.db
    .update(reports)
    .set(changes.status ? { ...changes, closedAt } : changes)
    .where(eq(reports.id, id))
    .returning();
  return only(changed);
}
