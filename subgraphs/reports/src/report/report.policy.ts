import {
  found,
  loader,
  programRole,
  Refusal,
  viewerId,
  visibleReports,
  type Context,
} from '@parley/kit';
import { roleHas } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import { lifecycle, obstacleTo, reportActions, type ReportAction } from './report.lifecycle';
import { reports, type ReportRow } from './report.table';

export const loadReport = loader((ctx, ids) =>
  ctx.db
    .select()
    .from(reports)
    .where(and(inArray(reports.id, ids), visibleReports(ctx, reports))),
);

/** Answers, for each action, why the viewer can't take it. One judge serves "may I?" and "do it". */
async function judge(ctx: Context, report: ReportRow) {
  const isAuthor = report.authorId === viewerId(ctx);
  const role = await programRole(ctx, report.programId);

  return (action: ReportAction) =>
    lifecycle[action].by.some((who) => (who === 'author' ? isAuthor : roleHas(role, who)))
      ? obstacleTo(action, report)
      : 'FORBIDDEN';
}

export async function actionsOn(ctx: Context, report: ReportRow): Promise<ReportAction[]> {
  const refusalOf = await judge(ctx, report);
  return reportActions.filter((action) => !refusalOf(action));
}

/** Runs `work` in a transaction with the report locked, if the viewer may take the action now. */
export function actOnReport<Result>(
  ctx: Context,
  id: string,
  action: ReportAction,
  work: (report: ReportRow) => Promise<Result>,
) {
  return ctx.transaction(async () => {
    const report = found(
      await ctx.db
        .select()
        .from(reports)
        .where(and(eq(reports.id, id), visibleReports(ctx, reports)))
        .for('update'),
    );
    const refusal = (await judge(ctx, report))(action);
    if (refusal) throw new Refusal(refusal);
    return work(report);
  });
}
