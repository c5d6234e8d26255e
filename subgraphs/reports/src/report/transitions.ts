// Where a report goes when that depends on more than the action.

import type { Acceptance, AcceptReason, ProgramType, ReportStatus } from '@parley/schema';
import type { ReportRow } from './report.table';

/** Whether a bug bounty must pay for it. */
export const isRewardDue = ({ acceptance, severity, importId }: ReportRow) =>
  !importId && acceptance === 'TO_FIX' && (severity ?? 'NONE') !== 'NONE';

export const statusOnceRewarded = (acceptance: Acceptance): ReportStatus =>
  acceptance === 'WONT_FIX' ? 'CLOSED' : 'REMEDIATION_NEW';

/** Only a bug bounty pays for each report, and only once. The others go straight on. */
export function statusOnceAccepted(report: ReportRow, type: ProgramType, reason: AcceptReason) {
  const hasRewardToDecide =
    type === 'BUG_BOUNTY' && report.rewardStatus === null && !report.importId;
  return hasRewardToDecide ? 'REWARDING' : statusOnceRewarded(reason);
}

/** The verdict is undone, and a skip with it. A reward that was paid or promised stays. */
export const backInReview = ({ rewardStatus }: ReportRow): Partial<ReportRow> => ({
  status: 'REVIEW_IN_PROGRESS',
  acceptance: 'NOT_REVIEWED',
  reviewedAt: null,
  duplicateOfId: null,
  duplicateReference: null,
  duplicateReferenceDate: null,
  rewardStatus: rewardStatus === 'SKIPPED' ? null : rewardStatus,
});

export function onceReopened(report: ReportRow): Partial<ReportRow> {
  const { acceptance, rewardStatus } = report;
  if (acceptance !== 'TO_FIX' && acceptance !== 'WONT_FIX') return backInReview(report);
  return acceptance === 'WONT_FIX' && rewardStatus === 'SKIPPED'
    ? { status: 'REWARDING', acceptance: 'TO_FIX', rewardStatus: null }
    : { status: 'REMEDIATION_NEW', acceptance: 'TO_FIX' };
}

/** The team has said something that the researchers can read. Only the first time counts. */
export const responded = ({ firstResponseAt }: ReportRow, now: Date): Partial<ReportRow> =>
  firstResponseAt ? {} : { firstResponseAt: now };
