import { instant, primaryId } from '@parley/kit';
import { index, primaryKey, text } from 'drizzle-orm/pg-core';
import { organizations } from '../organization/organization.table';
import { organizationsSchema } from '../organizations.schema';

export const assets = organizationsSchema.table(
  'assets',
  {
    id: primaryId('ast'),
    organizationId: text()
      .notNull()
      .references(() => organizations.id),
    title: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.organizationId)],
);

export type AssetRow = typeof assets.$inferSelect;

/** An asset's team. Its members keep their role in the organization. */
export const assetMembers = organizationsSchema.table(
  'asset_members',
  {
    assetId: text()
      .notNull()
      .references(() => assets.id),
    userId: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.assetId, table.userId] })],
);
