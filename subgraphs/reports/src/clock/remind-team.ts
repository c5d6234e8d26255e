import { defineChore, emit } from '@parley/kit';
import { and, eq, exists, lt } from 'drizzle-orm';
import { forEachReport } from '../report/for-each-report';
import { reports } from '../report/report.table';
import { assigneeOf } from '../watcher/team';
import { reminded } from './clock.rules';
import { clocks } from './clock.table';
import { saveClock } from './set-clocks';

/** Each clock is told of once as it nears its target, and once as it passes it. */
export const remindTeam = defineChore('reports.remindTeam', (ctx) => {
  const now = ctx.clock.now();
  const ringingOn = (reportId: typeof reports.id | string) =>
    ctx.db
      .select()
      .from(clocks)
      .where(and(eq(clocks.reportId, reportId), lt(clocks.remindAt, now)));

  return forEachReport(ctx, exists(ringingOn(reports.id)), async (report) => {
    const assigneeId = (await assigneeOf(ctx, report))?.id ?? null;
    for (const ringing of await ringingOn(report.id)) {
      const clock = reminded(ringing, now);
      await saveClock(ctx, clock);
      const type = clock.lastReminder === 'OVERDUE' ? 'report-overdue' : 'report-due-soon';
      await emit(ctx, { type, subjectId: report.id, stage: clock.stage, assigneeId });
    }
  });
});
