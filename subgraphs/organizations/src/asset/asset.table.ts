import { instant, primaryId } from '@parley/kit';
import { assetEnvironments, assetStatuses, assetTypes, criticalities } from '@parley/schema';
import { sql } from 'drizzle-orm';
import { index, primaryKey, text } from 'drizzle-orm/pg-core';
import { organizations } from '../organization/organization.table';
import { organizationsSchema } from '../organizations.schema';

const targetList = () => text().array().notNull().default([]);

export const assets = organizationsSchema.table(
  'assets',
  {
    id: primaryId('ast'),
    organizationId: text()
      .notNull()
      .references(() => organizations.id),
    title: text().notNull(),
    type: text({ enum: assetTypes }).notNull().default('WEB_APP'),
    environment: text({ enum: assetEnvironments }).notNull().default('PRODUCTION'),
    criticality: text({ enum: criticalities }).notNull().default('MEDIUM'),
    description: text().notNull().default(''),
    targets: targetList(),
    monitoringPerimeters: targetList(),
    status: text({ enum: assetStatuses }).notNull().default('ACTIVE'),
    /** Always someone on its team. Null when there was nobody to give it to. */
    ownerId: text(),
    createdAt: instant().notNull(),
    editedAt: instant(),
    updatedAt: instant()
      .notNull()
      .generatedAlwaysAs(sql`coalesce(edited_at, created_at)`),
    /** The row stays, because the audit log and archived programs name it. */
    deletedAt: instant(),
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
  (table) => [primaryKey({ columns: [table.assetId, table.userId] }), index().on(table.userId)],
);
