import { instant, primaryId, safeInt } from '@parley/kit';
import { currencies, refillStatuses, type Billing } from '@parley/schema';
import { index, jsonb, text } from 'drizzle-orm/pg-core';
import { paymentsSchema } from '../payments.schema';
import type { WireInstructions } from '../provider/provider';

export const refills = paymentsSchema.table(
  'refills',
  {
    id: primaryId('rfl'),
    organizationId: text().notNull(),
    requesterId: text().notNull(),
    status: text({ enum: refillStatuses }).notNull(),
    currency: text({ enum: currencies }).notNull(),
    requestedAmount: safeInt(),
    receivedAmount: safeInt(),
    reference: text().notNull().unique(),
    // These three are as its pro forma gave them.
    bank: jsonb().$type<Omit<WireInstructions, 'reference'>>().notNull(),
    supplier: jsonb().$type<Billing>().notNull(),
    customer: jsonb().$type<Billing>().notNull(),
    /** Why it was cancelled, unless its organization withdrew it. */
    reason: text(),
    createdAt: instant().notNull(),
    closedAt: instant(),
  },
  (table) => [index().on(table.organizationId, table.createdAt), index().on(table.status)],
);

export type RefillRow = typeof refills.$inferSelect;
