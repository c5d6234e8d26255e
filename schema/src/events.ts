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
]);

export type ParleyEvent = z.infer<typeof eventSchema>;
export type EventType = ParleyEvent['type'];
