import { instant, primaryId } from '@parley/kit';
import { operationKinds, operationStatuses } from '@parley/schema';
import { sql } from 'drizzle-orm';
import { index, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { programsSchema } from '../programs.schema';

export const operationRequests = programsSchema.table(
  'operation_requests',
  {
    id: primaryId('opr'),
    organizationId: text().notNull(),
    kind: text({ enum: operationKinds }).notNull(),
    message: text().notNull(),
    status: text({ enum: operationStatuses }).notNull(),
    answer: text(),
    requesterId: text().notNull(),
    requestedAt: instant().notNull(),
    closedAt: instant(),
  },
  (table) => [
    index().on(table.organizationId),
    uniqueIndex('operation_requests_one_pending')
      .on(table.organizationId, table.kind)
      .where(sql`${table.status} = 'PENDING'`),
  ],
);

export type OperationRequestRow = typeof operationRequests.$inferSelect;
