import { instant, primaryId } from '@parley/kit';
import { currencies } from '@parley/schema';
import { text } from 'drizzle-orm/pg-core';
import { organizationsSchema } from '../organizations.schema';

export const organizations = organizationsSchema.table('organizations', {
  id: primaryId('org'),
  name: text().notNull(),
  description: text().notNull().default(''),
  website: text().notNull().default(''),
  currency: text({ enum: currencies }).notNull(),
  createdAt: instant().notNull(),
});
