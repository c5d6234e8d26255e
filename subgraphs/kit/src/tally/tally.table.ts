import { instant } from '@parley/kit';
import { index, integer, text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';

/** Counts that expire, for the limits that must hold across replicas. */
export const tallies = accountsSchema.table(
  'tallies',
  {
    key: text().primaryKey(),
    count: integer().notNull(),
    expiresAt: instant().notNull(),
  },
  (table) => [index().on(table.expiresAt)],
);
