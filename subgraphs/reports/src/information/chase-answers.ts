import { days, defineChore, emit, later } from '@parley/kit';
import { limits } from '@parley/schema';
import { and, eq, isNull, lte } from 'drizzle-orm';
import { changeInternally } from '../report/change-report';
import { forEachReport } from '../report/for-each-report';
import { reports } from '../report/report.table';
import { recordStep } from '../timeline/record-step';

/** Warns the author of a report whose question has no answer, and later closes it. */
export const chaseAnswers = defineChore('reports.chaseAnswers', async (ctx) => {
  const hasWaited = (count: number) =>
    and(
      lte(reports.informationRequestedAt, later(ctx.clock.now(), -days(count))),
      eq(reports.isBlocked, false),
    );

  // A block may have held the warning back.
  const wasWarned = lte(
    reports.authorWarnedAt,
    later(ctx.clock.now(), -days(limits.answerWarningDays)),
  );
  await forEachReport(ctx, and(hasWaited(limits.answerDays), wasWarned), ({ id }) =>
    recordStep(
      ctx,
      id,
      { type: 'LEFT_UNANSWERED' },
      { status: 'CLOSED', acceptance: 'UNANSWERED' },
    ),
  );

  const isNearlyOver = hasWaited(limits.answerDays - limits.answerWarningDays);
  await forEachReport(ctx, and(isNearlyOver, isNull(reports.authorWarnedAt)), async ({ id }) => {
    await changeInternally(ctx, id, { authorWarnedAt: ctx.clock.now() });
    await emit(ctx, { type: 'report-information-due', subjectId: id });
  });
});
