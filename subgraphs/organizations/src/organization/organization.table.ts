import { instant, primaryId } from '@parley/kit';
import { currencies } from '@parley/schema';
import { text } from 'drizzle-orm/pg-core';
import { organizationsSchema } from '../organizations.schema';

export const organizations = organizationsSchema.table('organizations', {
  id: primaryId('org'),
  name: text().notNull(),
  currency: text({ enum: currencies }).notNull(),
  createdAt: instant().notNull(),
});
