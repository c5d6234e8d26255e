import { locales } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { instant, primaryId } from '../database/columns';
import { kitSchema } from '../database/kit.schema';

/** Without an SMTP server a mail is `KEPT`. One that the server refuses for good has `FAILED`. */
export const mailStatuses = ['KEPT', 'QUEUED', 'SENT', 'FAILED'] as const;
export type MailStatus = (typeof mailStatuses)[number];

export const mails = kitSchema.table(
  'mails',
  {
    id: primaryId('mai'),
    key: text().notNull().unique(),
    recipient: text().notNull(),
    /** The account that it concerns, whose deletion erases it. */
    userId: text(),
    locale: text({ enum: locales }).notNull(),
    subject: text().notNull(),
    /** Sealed, as its link may be a credential, and erased once sent. */
    letter: text(),
    status: text({ enum: mailStatuses }).notNull(),
    /** Why the last try failed: an SMTP status or a network error's code. */
    failure: text(),
    createdAt: instant().notNull(),
    sentAt: instant(),
  },
  (table) => [index().on(table.createdAt, table.id), index().on(table.recipient)],
);

export type MailRow = typeof mails.$inferSelect;

export const placeOfLetter = (key: string) => `mail:${key}`;
