import { days, defineChore, emit, later } from '@parley/kit';
import { limits } from '@parley/schema';
import { and, eq, lte } from 'drizzle-orm';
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

  await forEachReport(ctx, hasWaited(limits.answerDays), ({ id }) =>
    recordStep(
      ctx,
      id,
      { type: 'LEFT_UNANSWERED' },
      { status: 'CLOSED', acceptance: 'UNANSWERED' },
    ),
  );

  const isNearlyOver = hasWaited(limits.answerDays - limits.answerWarningDays);
  await forEachReport(
    ctx,
    and(isNearlyOver, eq(reports.isAuthorReminded, false)),
    async ({ id }) => {
      await changeInternally(ctx, id, { isAuthorReminded: true });
      await emit(ctx, { type: 'report-information-due', subjectId: id });
    },
  );
});
