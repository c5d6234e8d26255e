import { only, type Context } from '@parley/kit';
import { reportGroupsOf } from '@parley/schema';
import { count, sql } from 'drizzle-orm';
import { reports } from '../report/report.table';
import { isInGroup } from './groups';
import type { Filter } from './list.rules';
import { selectReports } from './select-reports';

export async function countReports(ctx: Context, filter: Filter | null | undefined) {
  const { where, kind } = await selectReports(ctx, { ...filter, group: null });
  const groups = reportGroupsOf(kind);
  const counters = groups.map((group) => sql`count(*) filter (where ${isInGroup[group]})`);

  const { all, counts } = only(
    await ctx.db
      .select({
        all: count(),
        counts: sql<number[]>`json_build_array(${sql.join(counters, sql`, `)})`,
      })
      .from(reports)
      .where(where),
  );
  return { all, groups: groups.map((group, index) => ({ group, count: counts[index] })) };
}
