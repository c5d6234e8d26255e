import { instant } from '@parley/kit';
import { memberRoles } from '@parley/schema';
import { sql } from 'drizzle-orm';
import { boolean, index, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { organizations } from '../organization/organization.table';
import { organizationsSchema } from '../organizations.schema';

export const members = organizationsSchema.table(
  'members',
  {
    organizationId: text()
      .notNull()
      .references(() => organizations.id),
    userId: text().notNull(),
    role: text({ enum: memberRoles }).notNull(),
    hasBillingAccess: boolean().notNull().default(false),
    joinedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.organizationId, table.userId] }),
    index().on(table.userId),
    uniqueIndex('members_one_owner')
      .on(table.organizationId)
      .where(sql`${table.role} = 'OWNER'`),
  ],
);

export type MemberRow = typeof members.$inferSelect;
export type MemberKey = Pick<MemberRow, 'organizationId' | 'userId'>;
