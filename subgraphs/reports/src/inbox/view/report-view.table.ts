import { primaryId } from '@parley/kit';
import { index, text } from 'drizzle-orm/pg-core';
import { reportsSchema } from '../../reports.schema';

export const savedViews = reportsSchema.table(
  'saved_views',
  {
    id: primaryId('viw'),
    organizationId: text().notNull(),
    /** Null if it is shared with the whole organization. */
    ownerId: text(),
    name: text().notNull(),
    query: text().notNull(),
  },
  (table) => [index().on(table.organizationId)],
);

export type SavedViewRow = typeof savedViews.$inferSelect;
