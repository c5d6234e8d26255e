import type { Context } from '@parley/kit';
import { and, eq, type SQL } from 'drizzle-orm';
import { reports, type ReportRow } from './report.table';

/** For a chore: works on each report that still meets the condition once it is locked. */
export async function forEachReport(
  ctx: Context,
  condition: SQL | undefined,
  work: (report: ReportRow) => Promise<unknown>,
) {
  for (const { id } of await ctx.db.select({ id: reports.id }).from(reports).where(condition)) {
    await ctx.transaction(async () => {
      const [report] = await ctx.db
        .select()
        .from(reports)
        .where(and(eq(reports.id, id), condition))
        .for('update');
      if (report) await work(report);
    });
  }
}
