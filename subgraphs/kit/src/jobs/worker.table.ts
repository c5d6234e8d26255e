import { text } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns';
import { kitSchema } from '../database/kit.schema';

export const workers = kitSchema.table('workers', {
  id: text().primaryKey(),
  seenAt: instant().notNull(),
});
