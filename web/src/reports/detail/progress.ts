import { dropReasons, rejectReasons, type Acceptance, type ReportStatus } from '@parley/schema';
import type { ProgressStep } from '@parley/ui-kit';

export const stages = ['review', 'reward', 'fix', 'closed', 'rating'] as const;
export type Stage = (typeof stages)[number];

/** The others need a researcher. */
export const importedStages: Stage[] = ['review', 'fix', 'closed'];

const stageOf: Record<ReportStatus, Stage | 'draft'> = {
  DRAFT: 'draft',
  REVIEW_NEW: 'review',
  REVIEW_IN_PROGRESS: 'review',
  REWARDING: 'reward',
  REMEDIATION_NEW: 'fix',
  REMEDIATION_DOUBLE_CHECK_PENDING: 'fix',
  REMEDIATION_DOUBLE_CHECK_OK: 'fix',
  REMEDIATION_NOT_FIXED: 'fix',
  CLOSED: 'rating',
};

interface Report {
  status: ReportStatus;
  acceptance: Acceptance;
  reward: object | null;
  deferredReward: object | null;
  /** By the viewer's side. */
  hasRated: boolean;
}

/** Whether it closed without being accepted. */
export const endedInReview = (acceptance: Acceptance) =>
  [...rejectReasons, ...dropReasons].some((reason) => reason === acceptance);

export function stateOf(stage: Stage, report: Report): ProgressStep['state'] {
  const current = stageOf[report.status];
  if (stage === 'reward' && report.reward) return 'done';
  if (current === 'draft' || stages.indexOf(stage) > stages.indexOf(current)) return 'upcoming';
  if (report.acceptance === 'WITHDRAWN' && stage === 'rating') return 'skipped';
  if (stage === current) return stage === 'rating' && report.hasRated ? 'done' : 'current';
  if (stage === 'reward') return report.deferredReward ? 'upcoming' : 'skipped';
  if (stage === 'fix' && report.acceptance !== 'TO_FIX') return 'skipped';
  return 'done';
}
