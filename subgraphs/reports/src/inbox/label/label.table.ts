import { primaryId } from '@parley/kit';
import { index, primaryKey, text } from 'drizzle-orm/pg-core';
import { reportReference } from '../../report/report.table';
import { reportsSchema } from '../../reports.schema';

export const labels = reportsSchema.table(
  'labels',
  { id: primaryId('lbl'), organizationId: text().notNull(), name: text().notNull() },
  (table) => [index().on(table.organizationId)],
);

export const reportLabels = reportsSchema.table(
  'report_labels',
  {
    reportId: reportReference(),
    labelId: text()
      .notNull()
      .references(() => labels.id, { onDelete: 'cascade' }),
  },
  (table) => [primaryKey({ columns: [table.reportId, table.labelId] }), index().on(table.labelId)],
);
