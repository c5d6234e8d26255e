import { instant } from '@parley/kit';
import { isNull } from 'drizzle-orm';
import { customType, index, integer, text } from 'drizzle-orm/pg-core';
import { reports } from '../report/report.table';
import { reportsSchema } from '../reports.schema';

const bytea = customType<{ data: Uint8Array }>({ dataType: () => 'bytea' });

/**
 * What duplicate suggestions read: a row for each submitted report. It copies only what can't
 * change after a submission, and no row depends on another, so submissions don't wait on each other.
 */
export const fingerprints = reportsSchema.table(
  'fingerprints',
  {
    reportId: text()
      .primaryKey()
      .references(() => reports.id, { onDelete: 'cascade' }),
    organizationId: text().notNull(),
    programId: text().notNull(),
    submittedAt: instant().notNull(),
    number: integer().notNull(),
    /** Packed. A migration leaves it null to have the report read, or read again. */
    terms: bytea(),
    keys: integer().array(),
  },
  (table) => [
    index().on(table.programId, table.submittedAt, table.number),
    // Every look-up would read the whole list of pending entries, and one submission would merge it.
    index().using('gin', table.keys).with({ fastupdate: false }),
    index().on(table.organizationId, table.submittedAt).where(isNull(table.terms)),
  ],
);
