import { defineConsumer, only } from '@parley/kit';
import { reportFacts, rewardFacts } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
import { reportFigures } from './report-figures.table';

/** Those that can change a report's status, verdict, severity or cost. */
const figureEvents = [
  'report-submitted',
  'report-review-started',
  'report-accepted',
  'report-rejected',
  'report-cvss-changed',
  'report-rewarded',
  'report-bonus-paid',
  'report-reward-reversed',
  'report-reward-skipped',
  'report-reward-deferred',
  'report-double_check_asked',
  'report-double_check_validated',
  'report-double_check_invalidated',
  'report-double_check_cancelled',
  'report-fixed',
  'report-reset',
  'report-reopened',
] as const;

/** Copies the report as it is now, so that repeated and reordered events give the same row. */
export const refreshReportFigures = defineConsumer(
  'voc.refreshReportFigures',
  figureEvents,
  (ctx, { subjectId: reportId }) =>
    ctx.transaction(async () => {
      // Without it, a slow refresh could overwrite a later one with what it read before.
      await ctx.lock(`figures:${reportId}`);
      const { organizationId, programId, status, acceptance, severity, submittedAt } = reportFacts;
      const { cost, currency } = rewardFacts;
      const figures = only(
        await ctx.db
          .select({
            organizationId,
            programId,
            status,
            acceptance,
            severity,
            submittedAt,
            cost,
            currency,
          })
          .from(reportFacts)
          .leftJoin(rewardFacts, eq(rewardFacts.reportId, reportFacts.id))
          .where(eq(reportFacts.id, reportId)),
      );

      await ctx.db
        .insert(reportFigures)
        .values({ reportId, ...figures })
        .onConflictDoUpdate({ target: reportFigures.reportId, set: figures });
    }),
);
