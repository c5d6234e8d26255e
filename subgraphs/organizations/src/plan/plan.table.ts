import { planPackages, planTiers } from '@parley/schema';
import { text } from 'drizzle-orm/pg-core';
import { organizations } from '../organization/organization.table';
import { organizationsSchema } from '../organizations.schema';

export const plans = organizationsSchema.table('plans', {
  organizationId: text()
    .primaryKey()
    .references(() => organizations.id),
  tier: text({ enum: planTiers }).notNull(),
  package: text({ enum: planPackages }).notNull(),
});
