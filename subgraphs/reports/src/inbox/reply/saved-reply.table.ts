import { primaryId } from '@parley/kit';
import { index, text } from 'drizzle-orm/pg-core';
import { reportsSchema } from '../../reports.schema';

export const savedReplies = reportsSchema.table(
  'saved_replies',
  {
    id: primaryId('rep'),
    organizationId: text().notNull(),
    name: text().notNull(),
    body: text().notNull(),
  },
  (table) => [index().on(table.organizationId)],
);
