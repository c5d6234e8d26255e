// What happens to one clock. Each rule gives the clock as it is afterwards.

import { days, newId } from '@parley/kit';
import type { ResponseStage, ResponseTargets } from '@parley/schema';
import type { ReportRow } from '../report/report.table';
import type { ClockRow } from './clock.table';
import { countAt, momentOf } from './counted-time';
import { stages, waitsOnResearcher } from './stages';

export function started(
  stage: ResponseStage,
  report: ReportRow,
  targets: ResponseTargets,
  now: Date,
): ClockRow {
  const severity = stage === 'FIX' ? report.severity : null;
  return scheduled({
    id: newId('clk'),
    reportId: report.id,
    programId: report.programId,
    stage,
    severity,
    days: stages[stage].daysOf(targets, severity),
    countsBusinessDays: targets.countsBusinessDays,
    timeZone: targets.timeZone,
    startedAt: now,
    pausedAt: waitsOnResearcher(report) ? now : null,
    pausedFor: 0,
    countedPause: 0,
    lastReminder: null,
    stoppedAt: null,
    isDone: false,
  });
}

/** An open clock after its report has changed. It is the same object if that doesn't concern it. */
export function following(clock: ClockRow, report: ReportRow, targets: ResponseTargets, now: Date) {
  const { isUnderWay, isDone, daysOf } = stages[clock.stage];
  if (!isUnderWay(report)) {
    return scheduled({ ...resumed(clock, now), stoppedAt: now, isDone: isDone(report) });
  }

  const ticking = waitsOnResearcher(report) ? paused(clock, now) : resumed(clock, now);
  const { severity } = report;
  return clock.stage === 'FIX' && severity !== clock.severity
    ? scheduled({ ...ticking, severity, days: daysOf(targets, severity), lastReminder: null })
    : ticking;
}

export const reminded = (clock: ClockRow, now: Date) =>
  scheduled({ ...clock, lastReminder: isLate(clock, now) ? 'OVERDUE' : 'DUE_SOON' });

export const isLate = ({ dueAt, pausedAt, stoppedAt }: ClockRow, now: Date) =>
  dueAt !== null && (stoppedAt ?? pausedAt ?? now) > dueAt;

const paused = (clock: ClockRow, now: Date) =>
  clock.pausedAt ? clock : scheduled({ ...clock, pausedAt: now });

function resumed(clock: ClockRow, now: Date) {
  const { pausedAt, pausedFor, countedPause } = clock;
  if (!pausedAt) return clock;
  // The wall clock goes back an hour when summer time ends.
  const counted = Math.max(0, countAt(clock, now) - countAt(clock, pausedAt));
  return scheduled({
    ...clock,
    pausedAt: null,
    pausedFor: pausedFor + now.getTime() - pausedAt.getTime(),
    countedPause: countedPause + counted,
  });
}

/** Works out when it is due, and when its next reminder is. */
function scheduled(clock: Omit<ClockRow, 'dueAt' | 'remindAt'>): ClockRow {
  if (clock.days === null) return { ...clock, dueAt: null, remindAt: null };

  const due = countAt(clock, clock.startedAt) + clock.countedPause + days(clock.days);
  const dueAt = momentOf(clock, due);
  if (clock.pausedAt || clock.stoppedAt || clock.lastReminder === 'OVERDUE') {
    return { ...clock, dueAt, remindAt: null };
  }
  const notice = days(Math.min(1, clock.days / 2));
  return { ...clock, dueAt, remindAt: clock.lastReminder ? dueAt : momentOf(clock, due - notice) };
}
