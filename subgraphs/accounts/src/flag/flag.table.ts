import { flagStates, type FlagKey } from '@parley/schema';
import { text } from 'drizzle-orm/pg-core';
import { accountsSchema } from '../accounts.schema';

/** What the admins have set. A flag has no row until they first do. */
export const flagSettings = accountsSchema.table('flag_settings', {
  key: text().$type<FlagKey>().primaryKey(),
  state: text({ enum: flagStates }).notNull(),
  /** The lists count only while the state is `LISTED`, and are kept through the others. */
  userIds: text().array().notNull(),
  organizationNames: text().array().notNull(),
});

export type FlagSettingRow = typeof flagSettings.$inferSelect;
