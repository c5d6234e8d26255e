import { z } from 'zod';

/** Every report event's subject is the report. A researcher's comment is `comment-received`. */
export const reportEventTypes = [
  'report-submitted',
  'report-accepted',
  'report-rejected',
  'report-rewarded',
  'report-commented',
  'comment-received',
] as const;
export type ReportEventType = (typeof reportEventTypes)[number];

const event = <Type extends string>(type: Type) =>
  z.object({ type: z.literal(type), subjectId: z.string() });

/** The event catalogue. Events carry ids, never text or personal data. */
export const eventSchema = z.discriminatedUnion('type', [
  event('report-submitted'),
  event('report-accepted'),
  event('report-rejected'),
  event('report-rewarded'),
  event('report-commented').extend({ commentId: z.string() }),
  event('comment-received').extend({ commentId: z.string() }),

  // The subject of each of these is a user.
  event('account-created'),
  event('password-changed'),
  event('email-changed'),
  event('two-factor-enabled'),
  event('two-factor-disabled'),
  event('backup-code-used'),
  event('account-suspended'),
  event('account-reinstated'),
  event('account-deletion-scheduled'),
  event('account-deletion-cancelled'),
  event('account-deleted'),
  event('api-key-created').extend({ apiKeyId: z.string() }),
  event('api-key-revoked').extend({ apiKeyId: z.string() }),
  event('vpn-configuration-created').extend({ configurationId: z.string() }),
  event('vpn-configuration-revoked').extend({ configurationId: z.string() }),
  event('strike-force-requested'),
  event('strike-force-shortlisted'),
  event('strike-force-validated'),
  event('strike-force-refused'),
  event('strike-force-removed'),
  event('profile-reported').extend({ abuseReportId: z.string() }),
  event('terms-accepted').extend({ termsId: z.string() }),

  // The subject of each of these is what its name starts with.
  event('link-requested'),
  event('terms-published'),
]);

export type ParleyEvent = z.infer<typeof eventSchema>;
export type EventType = ParleyEvent['type'];
