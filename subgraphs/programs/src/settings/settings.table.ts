import { boolean, text } from 'drizzle-orm/pg-core';
import { programsSchema } from '../programs.schema';

/** One row at most. Without it, both are off. */
export const settings = programsSchema.table('settings', {
  id: text().primaryKey().default('installation'),
  approvesAutomatically: boolean().notNull(),
  allowsPublicBugBounties: boolean().notNull(),
});
