import { index, integer, text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';
import { kitSchema } from '../database/kit.schema';

/** Counts that expire, for the limits that must hold across replicas. */
export const tallies = kitSchema.table(
  'tallies',
  {
    key: text().primaryKey(),
    count: integer().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.expiresAt)],
);
