import { instant, safeInt } from '@parley/kit';
import { acceptances, currencies, reportStatuses, severities } from '@parley/schema';
import { index, text } from 'drizzle-orm/pg-core';
import { vocSchema } from '../voc.schema';

/** A read model with a row for each submitted report. It holds nothing that the views don't. */
export const reportFigures = vocSchema.table(
  'report_figures',
  {
    reportId: text().primaryKey(),
    organizationId: text().notNull(),
    programId: text().notNull(),
    status: text({ enum: reportStatuses }).notNull(),
    acceptance: text({ enum: acceptances }).notNull(),
    severity: text({ enum: severities }),
    submittedAt: instant(),
    /** What its reward cost, fee and VAT included. Null, like the currency, until it has one. */
    cost: safeInt(),
    currency: text({ enum: currencies }),
  },
  (table) => [index().on(table.organizationId, table.programId)],
);
