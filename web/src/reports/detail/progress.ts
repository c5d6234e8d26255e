import { rejectReasons, type Acceptance, type ReportStatus } from '@parley/schema';
import type { ProgressStep } from '@parley/ui-kit';

export const stages = ['review', 'reward', 'fix', 'closed'] as const;
export type Stage = (typeof stages)[number];

const stageOf: Record<ReportStatus, Stage | 'draft'> = {
  DRAFT: 'draft',
  REVIEW_NEW: 'review',
  REVIEW_IN_PROGRESS: 'review',
  REWARDING: 'reward',
  REMEDIATION_NEW: 'fix',
  REMEDIATION_DOUBLE_CHECK_PENDING: 'fix',
  REMEDIATION_DOUBLE_CHECK_OK: 'fix',
  REMEDIATION_NOT_FIXED: 'fix',
  CLOSED: 'closed',
};

interface Report {
  status: ReportStatus;
  acceptance: Acceptance;
  reward: object | null;
}

export const currentStage = (status: ReportStatus) => stageOf[status];

export const isRejection = (acceptance: Acceptance) =>
  rejectReasons.some((reason) => reason === acceptance);

export function stateOf(
  stage: Stage,
  { status, acceptance, reward }: Report,
): ProgressStep['state'] {
  const current = currentStage(status);
  if (current === 'draft' || stages.indexOf(stage) > stages.indexOf(current)) return 'upcoming';
  if (stage === current) return stage === 'closed' ? 'done' : 'current';
  if (stage === 'reward' && !reward) return 'skipped';
  if (stage === 'fix' && acceptance !== 'TO_FIX') return 'skipped';
  return 'done';
}
