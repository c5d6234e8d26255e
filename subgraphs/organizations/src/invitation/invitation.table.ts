import { instant, primaryId } from '@parley/kit';
import { memberRoles } from '@parley/schema';
import { sql } from 'drizzle-orm';
import { index, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { organizations } from '../organization/organization.table';
import { organizationsSchema } from '../organizations.schema';

/** An expired invitation stays `PENDING`, and can be sent again, until its address is erased. */
const invitationStatuses = ['PENDING', 'ACCEPTED', 'WITHDRAWN', 'LAPSED'] as const;

/** A row outlives its invitation, because events name it. */
export const invitations = organizationsSchema.table(
  'invitations',
  {
    id: primaryId('min'),
    organizationId: text()
      .notNull()
      .references(() => organizations.id),
    /** Null once erased, which a pending invitation never is. */
    email: text(),
    emailKey: text(),
    role: text({ enum: memberRoles }).notNull(),
    /** Who chose the address. It stays the same when another manager changes or resends it. */
    senderId: text().notNull(),
    status: text({ enum: invitationStatuses }).notNull().default('PENDING'),
    acceptedBy: text(),
    /** Null until its mail is written, as only the mail holds the token. */
    tokenHash: text().unique(),
    createdAt: instant().notNull(),
    sentAt: instant().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [
    index().on(table.organizationId),
    index().on(table.emailKey),
    uniqueIndex('invitations_one_pending')
      .on(table.organizationId, table.emailKey)
      .where(sql`${table.status} = 'PENDING'`),
  ],
);

export type InvitationRow = typeof invitations.$inferSelect;

/** Each time that an invitation was sent of late, for the hourly limits. */
export const invitationSendings = organizationsSchema.table('invitation_sendings', {
  invitationId: text()
    .notNull()
    .references(() => invitations.id),
  userId: text().notNull(),
  sentAt: instant().notNull(),
});
