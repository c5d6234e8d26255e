import { instant, primaryId, safeInt } from '@parley/kit';
import { boolean, index, text, unique } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

export const notificationTypes = [
  'REPORT_NEW',
  'REPORT_COMMENTED',
  'REPORT_ACCEPTED',
  'REPORT_REJECTED',
  'REPORT_REWARDED',
] as const;
export type NotificationType = (typeof notificationTypes)[number];

export const notifications = accountsSchema.table(
  'notifications',
  {
    id: primaryId('ntf'),
    userId: text()
      .notNull()
      .references(() => users.id),
    eventId: text().notNull(),
    type: text({ enum: notificationTypes }).notNull(),
    actorId: text(),
    reportId: text(),
    read: boolean().notNull().default(false),
    publishedAt: instant().notNull(),
    /** A user's notifications are written under a lock, so for each user this is commit order. */
    position: safeInt().generatedAlwaysAsIdentity(),
  },
  (table) => [
    unique().on(table.eventId, table.userId),
    index().on(table.userId, table.publishedAt, table.id),
    index().on(table.userId, table.position),
  ],
);

export type NotificationRow = typeof notifications.$inferSelect;
