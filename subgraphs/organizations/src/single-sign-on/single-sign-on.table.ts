import { instant, primaryId } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { boolean, text, unique, uniqueIndex } from 'drizzle-orm/pg-core';
import { organizations } from '../organization/organization.table';
import { organizationsSchema } from '../organizations.schema';

export const providers = organizationsSchema.table('identity_providers', {
  organizationId: text()
    .primaryKey()
    .references(() => organizations.id),
  issuer: text().notNull(),
  clientId: text().notNull(),
  sealedSecret: text().notNull(),
  assumesVerifiedEmail: boolean().notNull(),
  updatedAt: instant().notNull(),
});

export type ProviderRow = typeof providers.$inferSelect;

/** Many organizations can claim a domain, and one can verify it. */
export const domains = organizationsSchema.table(
  'domains',
  {
    id: primaryId('dom'),
    organizationId: text()
      .notNull()
      .references(() => organizations.id),
    name: text().notNull(),
    token: text().notNull(),
    verifiedAt: instant(),
    isVerifiedByAdmin: boolean().notNull().default(false),
  },
  (table) => [
    unique().on(table.organizationId, table.name),
    uniqueIndex('domains_verified_once')
      .on(table.name)
      .where(sql`${table.verifiedAt} is not null`),
  ],
);

export type DomainRow = typeof domains.$inferSelect;
