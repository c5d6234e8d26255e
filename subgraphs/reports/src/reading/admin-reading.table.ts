import { instant } from '@parley/kit';
import { primaryKey, text } from 'drizzle-orm/pg-core';
import { reportsSchema } from '../reports.schema';

/** The readings that were audited a moment ago, and need no second entry. */
export const adminReadings = reportsSchema.table(
  'admin_readings',
  {
    /** The session or key, so that a stolen one can't hide behind its owner's reading. */
    credentialId: text().notNull(),
    reportId: text().notNull(),
    readAt: instant().notNull(),
  },
  (table) => [primaryKey({ columns: [table.credentialId, table.reportId] })],
);
