import { defineConsumer } from '@parley/kit';
import { paymentFacts } from '@parley/schema/views';
import { and, eq } from 'drizzle-orm';
import { reports } from '../report/report.table';
import { recordStep } from '../timeline/record-step';
import { timelineEntries } from '../timeline/timeline.table';

/** A report is rewarded once, reversed or not. If something else is due, it is paid as a bonus. */
export const noteReversal = defineConsumer(
  'reports.noteReversal',
  ['payment-reversed'],
  (ctx, { payload: { paymentId } }) =>
    ctx.transaction(async () => {
      const [payment] = await ctx.db
        .select()
        .from(paymentFacts)
        .where(eq(paymentFacts.id, paymentId));
      if (!payment?.reportId) return;

      const { reportId, amount, currency, reversalReason: reason } = payment;
      await ctx.db
        .select({ id: reports.id })
        .from(reports)
        .where(eq(reports.id, reportId))
        .for('update');
      const noted = and(
        eq(timelineEntries.reportId, reportId),
        eq(timelineEntries.paymentId, paymentId),
      );
      if ((await ctx.db.$count(timelineEntries, noted)) > 0) return;
      await recordStep(ctx, reportId, {
        type: 'REWARD_REVERSED',
        paymentId,
        amount,
        currency,
        reason,
      });
    }),
);
