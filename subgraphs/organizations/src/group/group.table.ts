import { instant, primaryId } from '@parley/kit';
import { groupAccessModes, groupKinds } from '@parley/schema';
import { index, primaryKey, text } from 'drizzle-orm/pg-core';
import { organizations } from '../organization/organization.table';
import { organizationsSchema } from '../organizations.schema';

export const groups = organizationsSchema.table(
  'groups',
  {
    id: primaryId('grp'),
    organizationId: text()
      .notNull()
      .references(() => organizations.id),
    kind: text({ enum: groupKinds }).notNull(),
    accessMode: text({ enum: groupAccessModes }).notNull(),
    name: text().notNull(),
    createdAt: instant().notNull(),
    /** The row stays, because the audit log names it. */
    deletedAt: instant(),
  },
  (table) => [index().on(table.organizationId)],
);

export type GroupRow = typeof groups.$inferSelect;

/** Whom the managers have picked for a custom group. The view says which of them count now. */
export const groupPicks = organizationsSchema.table(
  'group_picks',
  {
    groupId: text()
      .notNull()
      .references(() => groups.id),
    userId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.groupId, table.userId] }), index().on(table.userId)],
);
