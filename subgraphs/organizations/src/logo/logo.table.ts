import { primaryId } from '@parley/kit';
import { integer, text } from 'drizzle-orm/pg-core';
import { organizations } from '../organization/organization.table';
import { organizationsSchema } from '../organizations.schema';

/** Each logo gets a new id, and so a new address: a browser never shows the old one for it. */
export const logos = organizationsSchema.table('logos', {
  id: primaryId('lgo'),
  organizationId: text()
    .notNull()
    .unique()
    .references(() => organizations.id),
  fileKey: text().notNull(),
  size: integer().notNull(),
});

export const logoUrl = (id: string) => `/files/logos/${id}`;
