import { days, later, type Context } from '@parley/kit';
import { limits, responseStages } from '@parley/schema';
import { and, eq, gte, isNull, ne, or, sql, type SQL } from 'drizzle-orm';
import { reports } from '../report/report.table';
import { clocks } from './clock.table';
import type { ResponseTime } from './clock.type';

const { stage, startedAt, pausedAt, pausedFor, dueAt, stoppedAt, isDone } = clocks;

const countWhere = (condition: SQL) => sql`count(*) filter (where ${condition})`.mapWith(Number);

const seconds = sql`(extract(epoch from ${stoppedAt} - ${startedAt}) - ${pausedFor} / 1000.0)::float8`;

const percentile = (share: number) =>
  sql<number | null>`percentile_cont(${sql.raw(String(share))}) within group (order by ${seconds})
    filter (where ${isDone})`;

/**
 * Silence can't flatter these: a report that is still waiting past its target counts as late.
 * Nor can a flood, since spam is left out.
 */
export async function responseTimesOf(ctx: Context, programId: string): Promise<ResponseTime[]> {
  const now = ctx.clock.now();
  const isLate = sql`coalesce(${stoppedAt}, ${pausedAt}, ${sql.param(now, dueAt)}) > ${dueAt}`;
  const since = later(now, -days(limits.responseTimeDays));

  const rows = await ctx.db
    .select({
      stage,
      done: countWhere(sql`${isDone}`),
      median: percentile(0.5),
      percentile90: percentile(0.9),
      onTime: countWhere(sql`${isDone} and not ${isLate}`),
      late: countWhere(isLate),
      overdue: countWhere(sql`${stoppedAt} is null and ${pausedAt} is null and ${isLate}`),
    })
    .from(clocks)
    .innerJoin(reports, eq(reports.id, clocks.reportId))
    .where(
      and(
        eq(clocks.programId, programId),
        or(isNull(stoppedAt), gte(stoppedAt, since)),
        ne(reports.acceptance, 'SPAM'),
      ),
    )
    .groupBy(stage);

  const nothing = { done: 0, median: null, percentile90: null, onTime: 0, late: 0, overdue: 0 };
  return responseStages.map(
    (name) => rows.find((row) => row.stage === name) ?? { ...nothing, stage: name },
  );
}
