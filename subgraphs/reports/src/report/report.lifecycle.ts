import {
  reportStatuses,
  type Acceptance,
  type ErrorCode,
  type Permission,
  type ProgramType,
  type ReportStatus,
} from '@parley/schema';

export const reportActions = ['EDIT', 'SUBMIT', 'COMMENT', 'ACCEPT', 'REJECT', 'REWARD'] as const;
export type ReportAction = (typeof reportActions)[number];

const inReview = ['REVIEW_NEW', 'REVIEW_IN_PROGRESS'] as const;
const submitted = reportStatuses.filter((status) => status !== 'DRAFT');

interface Step {
  from: readonly ReportStatus[];
  by: readonly ('author' | Permission)[];
}

/** Who may do what to a report, and in which statuses. */
export const lifecycle: Record<ReportAction, Step> = {
  EDIT: { from: ['DRAFT'], by: ['author'] },
  SUBMIT: { from: ['DRAFT'], by: ['author'] },
  COMMENT: { from: submitted, by: ['author', 'report:comment'] },
  ACCEPT: { from: inReview, by: ['report:review'] },
  REJECT: { from: inReview, by: ['report:review'] },
  REWARD: { from: ['REWARDING'], by: ['report:reward'] },
};

/** Why the report's state bars an action, if it does. */
export function obstacleTo(
  action: ReportAction,
  report: { status: ReportStatus; rewardAttemptId: string | null },
): ErrorCode | undefined {
  if (report.rewardAttemptId && action !== 'COMMENT') return 'REWARD_IN_PROGRESS';
  return lifecycle[action].from.includes(report.status) ? undefined : 'WRONG_REPORT_STATUS';
}

/** Only a bug bounty pays for each report. The others go straight on. */
export const statusOnceAccepted = (type: ProgramType, acceptance: Acceptance): ReportStatus =>
  type === 'BUG_BOUNTY' ? 'REWARDING' : statusOnceRewarded(acceptance);

export const statusOnceRewarded = (acceptance: Acceptance): ReportStatus =>
  acceptance === 'WONT_FIX' ? 'CLOSED' : 'REMEDIATION_NEW';
