import { emit, viewerId, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { actOnReport } from '../report/report.policy';
import { watchers } from './watcher.table';

export async function addWatchers({ db }: Context, reportId: string, members: { id: string }[]) {
  if (members.length === 0) return;
  await db
    .insert(watchers)
    .values(members.map(({ id }) => ({ reportId, userId: id })))
    .onConflictDoNothing();
}

export function watchReport(ctx: Context, id: string) {
  return actOnReport(ctx, id, 'WATCH', async (report, { viewer }) => {
    await addWatchers(ctx, id, [viewer]);
    await emit(ctx, { type: 'report-watched', subjectId: id });
    return report;
  });
}

export function unwatchReport(ctx: Context, id: string) {
  return actOnReport(ctx, id, 'UNWATCH', async (report) => {
    await ctx.db
      .delete(watchers)
      .where(and(eq(watchers.reportId, id), eq(watchers.userId, viewerId(ctx))));
    await emit(ctx, { type: 'report-unwatched', subjectId: id });
    return report;
  });
}
