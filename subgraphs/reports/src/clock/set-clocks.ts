import type { Context } from '@parley/kit';
import { responseStages } from '@parley/schema';
import { and, eq, isNull } from 'drizzle-orm';
import type { ReportRow } from '../report/report.table';
import { following, started } from './clock.rules';
import { clocks, type ClockRow } from './clock.table';
import { stages } from './stages';
import { targetsOf } from './targets';

const factsThatMoveClocks = [
  'status',
  'severity',
  'firstResponseAt',
  'informationRequestedAt',
] as const;

export const movesClocks = (report: ReportRow, changes: Partial<ReportRow>) =>
  report.status !== 'DRAFT' &&
  !report.importId &&
  factsThatMoveClocks.some((fact) => fact in changes);

/** Starts, pauses and stops a locked report's clocks to match it. Gives when it is next due. */
export async function setClocks(ctx: Context, report: ReportRow) {
  const now = ctx.clock.now();
  const targets = await targetsOf(ctx, report.programId);
  const open = await ctx.db
    .select()
    .from(clocks)
    .where(and(eq(clocks.reportId, report.id), isNull(clocks.stoppedAt)));

  const followed = open.map((clock) => following(clock, report, targets, now));
  for (const clock of followed) if (!open.includes(clock)) await saveClock(ctx, clock);

  const fresh = responseStages
    .filter((stage) => stages[stage].isUnderWay(report) && !open.some((one) => one.stage === stage))
    .map((stage) => started(stage, report, targets, now));
  if (fresh.length > 0) await ctx.db.insert(clocks).values(fresh);

  return firstDue([...followed, ...fresh])?.dueAt ?? null;
}

export const saveClock = ({ db }: Context, { id, ...clock }: ClockRow) =>
  db.update(clocks).set(clock).where(eq(clocks.id, id));

/** Of the clocks that are running towards a target, the one with the least time left. */
export const firstDue = (all: ClockRow[]) =>
  all
    .filter(({ dueAt, pausedAt, stoppedAt }) => dueAt && !pausedAt && !stoppedAt)
    .toSorted((one, other) => Number(one.dueAt) - Number(other.dueAt))
    .at(0);
