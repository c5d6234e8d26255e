// The events that tell of a report's life. The subject of each is the report.

/** Everyone who sees the report hears of these. A researcher's comment is `comment-received`. */
export const sharedReportEvents = [
  'report-submitted',
  'report-review-started',
  'report-accepted',
  'report-rejected',
  'report-withdrawn',
  'report-information-requested',
  'report-information-provided',
  'report-information-cancelled',
  'report-left-unanswered',
  'report-cvss-changed',
  'report-rewarded',
  'report-reward-skipped',
  'report-reward-deferred',
  'report-reward-cancelled',
  'report-reward-reversed',
  'report-bonus-paid',
  'report-double_check_asked',
  'report-double_check_validated',
  'report-double_check_invalidated',
  'report-double_check_cancelled',
  'report-fixed',
  'report-closed',
  'report-reset',
  'report-reopened',
  'report-blocked',
  'report-unblocked',
  'report-commented',
  'comment-received',
  'report-comment-edited',
  'report-mediation-requested',
  'report-mediation-resolved',
  'report-disclosure-proposed',
  'report-disclosure-agreed',
  'report-disclosure-declined',
  'report-disclosure-withdrawn',
  'report-disclosure-published',
  'report-disclosure-taken-down',
  'report-researcher-rated',
  'report-organization-rated',
  'report-collaborator-joined',
  'report-collaborator-left',
  'report-video-added',
  'report-video-deleted',
] as const;

/** Researchers never hear of these. */
export const teamReportEvents = [
  'report-noted',
  'report-note-edited',
  'report-renamed',
  'report-labelled',
  'report-due-soon',
  'report-overdue',
  'report-assigned',
  'report-unassigned',
  'report-watched',
  'report-unwatched',
  'report-fix-announced',
  'report-ticket-requested',
  'report-ticket-created',
  'report-ticket-changed',
  'report-ticket-failed',
] as const;

/** The team never hears of these. */
export const researcherReportEvents = [
  'report-collaborator-invited',
  'report-collaborator-uninvited',
  'report-collaborator-declined',
  'report-share-changed',
  'report-information-due',
] as const;

export const reportEventTypes = [
  ...sharedReportEvents,
  ...teamReportEvents,
  ...researcherReportEvents,
] as const;
export type ReportEventType = (typeof reportEventTypes)[number];

/** The events that a webhook can be sent. */
export const webhookEventTypes = [
  'report-submitted',
  'comment-received',
  'report-commented',
  'report-accepted',
  'report-rejected',
  'report-rewarded',
  'report-double_check_asked',
  'report-double_check_validated',
  'report-double_check_invalidated',
  'report-fixed',
  'report-closed',
] as const satisfies ReportEventType[];
export type WebhookEventType = (typeof webhookEventTypes)[number];
