import { check, emit, type Context } from '@parley/kit';
import { questionRules } from '@parley/schema';
import { actOnReport } from '../report/report.policy';
import type { ReportRow } from '../report/report.table';
import { responded } from '../report/transitions';
import { recordStep } from '../timeline/record-step';

export function requestInformation(ctx: Context, id: string, question: string) {
  return actOnReport(ctx, id, 'REQUEST_INFORMATION', (report) => {
    check(questionRules, { question });
    const now = ctx.clock.now();
    return recordStep(
      ctx,
      id,
      { type: 'INFORMATION_REQUESTED', reason: question },
      { ...responded(report, now), informationRequestedAt: now, authorWarnedAt: null },
    );
  });
}

export function cancelInformationRequest(ctx: Context, id: string) {
  return actOnReport(ctx, id, 'CANCEL_INFORMATION_REQUEST', () =>
    recordStep(
      ctx,
      id,
      { type: 'INFORMATION_REQUEST_CANCELLED' },
      { informationRequestedAt: null },
    ),
  );
}

/** What a researcher's comment or video changes in a locked report: it answers any open question. */
export async function takeAsAnswer(ctx: Context, report: ReportRow): Promise<Partial<ReportRow>> {
  if (report.informationRequestedAt === null) return {};
  await emit(ctx, { type: 'report-information-provided', subjectId: report.id });
  return { informationRequestedAt: null };
}
