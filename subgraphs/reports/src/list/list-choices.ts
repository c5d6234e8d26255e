import type { Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { and, desc, isNotNull, max, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { reports } from '../report/report.table';
import { hasAssignee } from '../watcher/team';
import type { Filter } from './list.rules';
import { selectReports } from './select-reports';

export async function listChoices(ctx: Context, filter: Filter | null | undefined) {
  const { where, isTeam } = await selectReports(ctx, filter);

  // GraphQL calls each of these only if the client asks for it.
  const valuesOf = (column: PgColumn, counts?: SQL) => async () =>
    ctx.db
      .select({ id: column })
      .from(reports)
      .where(and(where, counts))
      .groupBy(column)
      .orderBy(desc(max(reports.listedAt)), column)
      .limit(limits.pageSize);

  return {
    programs: valuesOf(reports.programId),
    authors: valuesOf(reports.authorId, isNotNull(reports.authorId)),
    assignees: isTeam ? valuesOf(reports.assigneeId, hasAssignee(ctx)) : [],
  };
}
