import { badInput, check, publicError, Refusal, signedIn, type Context } from '@parley/kit';
import { fillPlaceholders, limits, listOf, replyTemplate, text } from '@parley/schema';
import * as z from 'zod/mini';
import { postComment } from '../../comment/post-comment';
import { requestInformation } from '../../information/request-information';
import { requireReport } from '../../report/report.policy';
import { acceptReport, rejectReport, startReview } from '../../review/review-report';
import { assignReport } from '../../triage/assign-report';
import { labellingRules, labelReport } from '../label/label-report';
import { placeholderValuesOf } from '../reply/placeholder-values';
import type { BulkOutcome, ReportBulkInput } from './bulk.type';

const bulkRules = z.object({
  ids: listOf(text(100), { min: 1, max: limits.reportsPerBulkAction }),
  message: replyTemplate,
});

/** Each report has a transaction of its own, so a refusal undoes nothing and stops nothing. */
export async function actInBulk(ctx: Context, ids: string[], input: ReportBulkInput) {
  const { message } = check(bulkRules, { ids, message: input.message ?? '' });
  const act = await actionOf(ctx, input, message);

  const outcomes: BulkOutcome[] = [];
  for (const reportId of ids) {
    try {
      await act(reportId);
      outcomes.push({ reportId, code: null, message: null, fieldCodes: [] });
    } catch (error) {
      const { message, extensions } = publicError(error, ctx.log);
      const fields = (error instanceof Refusal && error.fields) || [];
      const fieldCodes = fields.map(({ code }) => code);
      outcomes.push({ reportId, code: String(extensions?.code), message, fieldCodes });
    }
  }
  return outcomes;
}

/** What is wrong whatever the report refuses the whole request, before anything is done. */
async function actionOf(
  ctx: Context,
  input: ReportBulkInput,
  message: string,
): Promise<(id: string) => Promise<unknown>> {
  const filled = async (id: string, format: 'markdown' | 'plain' = 'plain') =>
    message &&
    fillPlaceholders(message, await placeholderValuesOf(ctx, await requireReport(ctx, id)), format);

  switch (input.action) {
    case 'START_REVIEW':
      return (id) => startReview(ctx, id);
    case 'ACCEPT': {
      const reason = needed('acceptReason', input.acceptReason);
      return async (id) => acceptReport(ctx, id, reason, await filled(id));
    }
    case 'REJECT': {
      const reason = needed('rejectReason', input.rejectReason);
      const { original } = input;
      return async (id) => rejectReport(ctx, id, reason, { message: await filled(id), original });
    }
    case 'REQUEST_INFORMATION':
      needed('message', message.trim());
      return async (id) => requestInformation(ctx, id, await filled(id));
    case 'COMMENT':
      // A key that can't comment on one report can't on many.
      await signedIn('REPORTS_WRITE').allows(ctx);
      needed('message', message.trim());
      return async (id) => postComment(ctx, id, await filled(id, 'markdown'));
    case 'ASSIGN':
      return (id) => assignReport(ctx, id, input.assigneeId);
    case 'LABEL': {
      const labelling = check(labellingRules, input);
      return (id) => labelReport(ctx, id, labelling);
    }
  }
}

function needed<Value>(path: string, value: Value | null | undefined) {
  if (!value) throw badInput({ path, code: 'REQUIRED' });
  return value;
}
