import { dropReasons, type PrintedSpan, type PrintedTone, type Severity } from '@parley/schema';
import type { ReportRow } from '../report/report.table';
import type { Wording } from './wording';

export const severityTones: Record<Severity, PrintedTone> = {
  CRITICAL: 'danger',
  HIGH: 'warning',
  MEDIUM: 'caution',
  LOW: 'info',
  NONE: 'neutral',
};

const standingTones = {
  REVIEW_NEW: 'info',
  REVIEW_IN_PROGRESS: 'info',
  REWARDING: 'warning',
  REMEDIATION_NEW: 'accent',
  REMEDIATION_DOUBLE_CHECK_PENDING: 'caution',
  REMEDIATION_NOT_FIXED: 'danger',
  REMEDIATION_DOUBLE_CHECK_OK: 'success',
  FIXED: 'success',
  WONT_FIX: 'neutral',
  REJECTED: 'neutral',
  DROPPED: 'neutral',
  DRAFT: 'neutral',
} as const;

type Judged = Pick<ReportRow, 'status' | 'acceptance'>;

/** Its status, and for a closed report how it ended, which is what a reader outside wants to know. */
export function standingOf({ status, acceptance }: Judged): keyof typeof standingTones {
  if (status !== 'CLOSED') return status;
  if (acceptance === 'TO_FIX') return 'FIXED';
  if (dropReasons.some((reason) => reason === acceptance)) return 'DROPPED';
  return acceptance === 'WONT_FIX' ? 'WONT_FIX' : 'REJECTED';
}

export const standingsInOrder = Object.keys(standingTones);

export function standingBadge(say: Wording, report: Judged): PrintedSpan {
  const standing = standingOf(report);
  return { text: say.statuses[standing], tone: standingTones[standing] };
}

export function severityBadge(
  say: Wording,
  { severity, score }: Pick<ReportRow, 'severity' | 'score'>,
): PrintedSpan {
  const name = say.severities[severity ?? 'NONE'];
  const text = score === null ? name : `${name}\u00a0${say.score(score)}`;
  return { text, tone: severityTones[severity ?? 'NONE'] };
}
