import { badInput, encodeCursor, paginate, type Context, type PageArgs } from '@parley/kit';
import { and, eq, type SQL } from 'drizzle-orm';
import type { ReportRow } from '../report/report.table';
import { visibleEntries } from './timeline.policy';
import { timelineEntries } from './timeline.table';

/** Its cursor is an entry's id: the gaps between positions would count the internal entries. */
export async function readTimeline(ctx: Context, report: ReportRow, { first, after }: PageArgs) {
  const where = await visibleEntries(ctx, report);
  const page = await paginate(
    ctx,
    { first, after: after && (await cursorAt(ctx, after, where)) },
    { table: timelineEntries, where, orderBy: [timelineEntries.position], direction: 'ASCENDING' },
  );
  return { ...page, pageInfo: { ...page.pageInfo, endCursor: page.nodes.at(-1)?.id } };
}

async function cursorAt({ db }: Context, id: string, isVisible: SQL | undefined) {
  const [entry] = await db
    .select({ position: timelineEntries.position })
    .from(timelineEntries)
    .where(and(isVisible, eq(timelineEntries.id, id)));
  if (!entry) throw badInput({ path: 'after', code: 'INVALID' });
  return encodeCursor(JSON.stringify([entry.position]));
}
