import { check, emit, type Context } from '@parley/kit';
import { eventSchema, messageRules, type ReportEventType } from '@parley/schema';
import { changeReport } from '../report/change-report';
import type { ReportRow } from '../report/report.table';
import { addToTimeline, type NewEntry } from './add-to-timeline';
import type { TimelineEntryType } from './timeline.table';

const events = {
  REVIEW_STARTED: 'report-review-started',
  ACCEPTED: 'report-accepted',
  REJECTED: 'report-rejected',
  WITHDRAWN: 'report-withdrawn',
  INFORMATION_REQUESTED: 'report-information-requested',
  INFORMATION_REQUEST_CANCELLED: 'report-information-cancelled',
  LEFT_UNANSWERED: 'report-left-unanswered',
  CVSS_CHANGED: 'report-cvss-changed',
  REWARDED: 'report-rewarded',
  REWARD_SKIPPED: 'report-reward-skipped',
  REWARD_DEFERRED: 'report-reward-deferred',
  REWARD_CANCELLED: 'report-reward-cancelled',
  REWARD_REVERSED: 'report-reward-reversed',
  BONUS_PAID: 'report-bonus-paid',
  DOUBLE_CHECK_REQUESTED: 'report-double_check_asked',
  DOUBLE_CHECK_CONFIRMED: 'report-double_check_validated',
  DOUBLE_CHECK_REFUTED: 'report-double_check_invalidated',
  DOUBLE_CHECK_CANCELLED: 'report-double_check_cancelled',
  FIXED: 'report-fixed',
  CLOSED: 'report-closed',
  RESET: 'report-reset',
  REOPENED: 'report-reopened',
  BLOCKED: 'report-blocked',
  UNBLOCKED: 'report-unblocked',
  RESEARCHER_RATED: 'report-researcher-rated',
  ORGANIZATION_RATED: 'report-organization-rated',
  DISCLOSURE_PROPOSED: 'report-disclosure-proposed',
  DISCLOSURE_AGREED: 'report-disclosure-agreed',
  DISCLOSURE_DECLINED: 'report-disclosure-declined',
  DISCLOSURE_WITHDRAWN: 'report-disclosure-withdrawn',
  DISCLOSURE_PUBLISHED: 'report-disclosure-published',
  DISCLOSURE_TAKEN_DOWN: 'report-disclosure-taken-down',
} as const satisfies Partial<Record<TimelineEntryType, ReportEventType>>;

type Step = Omit<NewEntry, 'reportId' | 'type'> & { type: keyof typeof events };

/** Changes a locked report in the sight of both sides: the timeline and an event tell of it. */
export async function recordStep(
  ctx: Context,
  reportId: string,
  step: Step,
  changes: Partial<ReportRow> = {},
) {
  const steps: Step[] = changes.status === 'CLOSED' ? [step, { type: 'CLOSED' }] : [step];
  for (const entry of steps) await addToTimeline(ctx, { reportId, ...entry });
  // Parsed, because the compiler matches at most 25 types against a union.
  const told = steps.map(({ type }) =>
    eventSchema.parse({ type: events[type], subjectId: reportId }),
  );
  await emit(ctx, ...told);
  return changeReport(ctx, reportId, changes);
}

export type Message = string | null | undefined;

/** An action's optional message, as its entry keeps it. */
export function reasonFrom(given: Message) {
  const { message } = check(messageRules, { message: given ?? '' });
  return message.trim() === '' ? null : message;
}
