import { instant } from '@parley/kit';
import { primaryKey, text, unique } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';
import { users } from '../user/user.table';

/**
 * Who a customer is to an organization's provider. These are apart from external hunters' and from
 * other organizations', because anyone can name any issuer.
 */
export const identities = accountsSchema.table(
  'sign_on_identities',
  {
    userId: text()
      .notNull()
      .references(() => users.id),
    organizationId: text().notNull(),
    issuer: text().notNull(),
    subject: text().notNull(),
    linkedAt: instant().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.userId, table.organizationId] }),
    unique().on(table.organizationId, table.issuer, table.subject),
  ],
);

export type Subject = Pick<typeof identities.$inferSelect, 'organizationId' | 'issuer' | 'subject'>;
