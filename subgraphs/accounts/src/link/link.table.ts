import { instant, primaryId } from '@parley/kit';
import { locales } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

export const linkPurposes = [
  'RESEARCHER_SIGN_UP',
  'ORGANIZATION_SIGN_UP',
  'INVITED_SIGN_UP',
  'ADMIN_SIGN_UP',
  'PASSWORD_RESET',
  'PASSWORD_CHANGE',
  'EMAIL_CHANGE',
  'ACCOUNT_DELETION',
] as const;
export type LinkPurpose = (typeof linkPurposes)[number];

/** A change that waits for someone to prove that they read an address's mail. Using it deletes it. */
export const links = accountsSchema.table(
  'links',
  {
    id: primaryId('lnk'),
    purpose: text({ enum: linkPurposes }).notNull(),
    /** Null only for the first admin's link, which is printed and not mailed. */
    email: text(),
    locale: text({ enum: locales }).notNull(),
    /** The account that it changes or, for an admin's invitation, the one that sent it. */
    userId: text().references(() => users.id),
    /** Sealed JSON: what the change needs. */
    details: text().notNull(),
    /** Null until its mail is written, as only the mail holds the token. */
    tokenHash: text().unique(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.userId)],
);

export type LinkRow = typeof links.$inferSelect;
