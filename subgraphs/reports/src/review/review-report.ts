import { badInput, Refusal, type Context } from '@parley/kit';
import type { AcceptReason, RejectReason } from '@parley/schema';
import { lapseInvitations } from '../collaborator/answer-invitation';
import { scoreCvss } from '../cvss/score-cvss';
import { actOnReport } from '../report/report.policy';
import { isRewardDue, responded, statusOnceAccepted } from '../report/transitions';
import { reasonFrom, recordStep, type Message } from '../timeline/record-step';
import { citeOriginal, type Citation } from './cite-original';

export function startReview(ctx: Context, id: string) {
  return actOnReport(ctx, id, 'START_REVIEW', () =>
    recordStep(ctx, id, { type: 'REVIEW_STARTED' }, { status: 'REVIEW_IN_PROGRESS' }),
  );
}

export function acceptReport(
  ctx: Context,
  id: string,
  acceptance: AcceptReason,
  message?: Message,
) {
  return actOnReport(ctx, id, 'ACCEPT', async (report, { program }) => {
    const step = { type: 'ACCEPTED', acceptance, reason: reasonFrom(message) } as const;
    const reviewedAt = ctx.clock.now();

    await lapseInvitations(ctx, id);
    return recordStep(ctx, id, step, {
      acceptance,
      status: statusOnceAccepted(report, program.type, acceptance),
      ...responded(report, reviewedAt),
      reviewedAt,
      firstAcceptedAt: report.firstAcceptedAt ?? reviewedAt,
    });
  });
}

export function rejectReport(
  ctx: Context,
  id: string,
  acceptance: RejectReason,
  { message, original }: { message?: Message; original?: Citation | null } = {},
) {
  return actOnReport(ctx, id, 'REJECT', async (report) => {
    const step = { type: 'REJECTED', acceptance, reason: reasonFrom(message) } as const;
    const isDuplicate = acceptance === 'DUPLICATE';
    if (original && !isDuplicate) throw badInput({ path: 'original', code: 'ONLY_FOR_DUPLICATE' });

    const reviewedAt = ctx.clock.now();
    return recordStep(ctx, id, step, {
      acceptance,
      status: 'CLOSED',
      ...responded(report, reviewedAt),
      reviewedAt,
      ...(isDuplicate && (await citeOriginal(ctx, report, original))),
    });
  });
}

export function reviewCvss(ctx: Context, id: string, given: string, message?: Message) {
  return actOnReport(ctx, id, 'REVIEW_CVSS', async (report) => {
    const { vector: cvssVector, score, severity } = scoreCvss(given);
    const previousCvssVector = report.cvssVector.trim() || null;
    if (cvssVector === previousCvssVector) throw badInput({ path: 'vector', code: 'UNCHANGED' });
    if (report.rewardStatus === 'SKIPPED' && isRewardDue({ ...report, severity })) {
      throw new Refusal('REWARD_WAS_SKIPPED');
    }

    return recordStep(
      ctx,
      id,
      { type: 'CVSS_CHANGED', cvssVector, previousCvssVector, reason: reasonFrom(message) },
      { cvssVector, score, severity },
    );
  });
}
