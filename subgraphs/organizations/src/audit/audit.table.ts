import { instant, safeInt } from '@parley/kit';
import { auditEntryTypes, type AuditAction, type AuditContext } from '@parley/schema';
import { boolean, index, integer, jsonb, text, unique } from 'drizzle-orm/pg-core';
import { organizationsSchema } from '../organizations.schema';

export const auditEntries = organizationsSchema.table(
  'audit_entries',
  {
    id: text().primaryKey(),
    organizationId: text().notNull(),
    /** From 1 in each organization, without gaps. */
    position: integer().notNull(),
    eventId: text().notNull(),
    action: text().$type<AuditAction>().notNull(),
    type: text({ enum: auditEntryTypes }).notNull(),
    occurredAt: instant().notNull(),
    context: jsonb().$type<AuditContext>().notNull(),

    // These three go with the actor's account, so the link covers their digest instead.
    actorId: text(),
    address: text(),
    salt: text(),
    actorDigest: text().notNull(),
    /** Parley's signature on having erased them. */
    erasure: text(),

    previousLink: text().notNull(),
    link: text().notNull(),
  },
  (table) => [
    unique().on(table.organizationId, table.position),
    unique().on(table.eventId, table.organizationId),
    index().on(table.actorId, table.organizationId, table.position),
    index().on(table.organizationId, table.occurredAt),
  ],
);

export type AuditEntryRow = typeof auditEntries.$inferSelect;

/** One row: the sequence number of the last event that the logs have taken in. */
export const auditProgress = organizationsSchema.table('audit_progress', {
  isOnlyRow: boolean().primaryKey().default(true),
  sequence: safeInt().notNull(),
});
