import { instant, primaryId, safeInt } from '@parley/kit';
import {
  currencies,
  paymentKinds,
  rewardOutcomes,
  vatTreatments,
  type Billing,
} from '@parley/schema';
import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, primaryKey, text, uniqueIndex } from 'drizzle-orm/pg-core';
import { invoices } from '../invoice/invoice.table';
import { transfers } from '../ledger/ledger.table';
import { paymentsSchema } from '../payments.schema';

/** How a supply was taxed, and the invoice that it is on. */
const supply = () => ({
  vatTreatment: text({ enum: vatTreatments }).notNull(),
  vatRate: integer().notNull(),
  invoiceId: text().references(() => invoices.id),
});

/** A reward, a bonus or a mission. Its own `supply` is the platform's, for the fee. */
export const payments = paymentsSchema.table(
  'payments',
  {
    id: primaryId('pay'),
    kind: text({ enum: paymentKinds }).notNull(),
    organizationId: text().notNull(),
    programId: text().notNull(),
    reportId: text(),
    reportNumber: integer(),
    missionId: text(),
    comment: text().notNull().default(''),
    transferId: text()
      .notNull()
      .references(() => transfers.id),
    currency: text({ enum: currencies }).notNull(),
    amount: safeInt().notNull(),
    rewardVat: safeInt().notNull(),
    fee: safeInt().notNull(),
    feeVat: safeInt().notNull(),
    total: safeInt().notNull(),
    feeRate: integer().notNull(),
    fixedFee: safeInt().notNull(),
    ...supply(),
    /** The organization's details, by which it was taxed. */
    customer: jsonb().$type<Billing>().notNull(),
    paidAt: instant().notNull(),
    period: text().notNull(),
    /** A payment with no fee is invoiced too, although it is on no invoice of the platform's. */
    isInvoiced: boolean().notNull().default(false),
    reversedAt: instant(),
    reversalReason: text(),
  },
  (table) => [
    index().on(table.reportId),
    index().on(table.missionId),
    index().on(table.organizationId, table.period),
    index().on(table.paidAt, table.id),
    index('payments_to_invoice')
      .on(table.period)
      .where(sql`not is_invoiced and reversed_at is null`),
    uniqueIndex('payments_one_reward')
      .on(table.reportId)
      .where(sql`kind = 'REWARD'`),
    uniqueIndex('payments_one_for_a_mission')
      .on(table.missionId)
      .where(sql`reversed_at is null`),
  ],
);

export type PaymentRow = typeof payments.$inferSelect;

/** What each researcher got of a payment. */
export const shares = paymentsSchema.table(
  'shares',
  {
    paymentId: text()
      .notNull()
      .references(() => payments.id),
    researcherId: text().notNull(),
    amount: safeInt().notNull(),
    vat: safeInt().notNull(),
    ...supply(),
    supplier: jsonb().$type<Billing>().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.paymentId, table.researcherId] }),
    index().on(table.researcherId),
  ],
);

export type ShareRow = typeof shares.$inferSelect;

/** The final answer to each attempt, refusals included, so that a late retry can't change it. */
export const attemptOutcomes = paymentsSchema.table('attempt_outcomes', {
  attemptId: text().primaryKey(),
  outcome: text({ enum: rewardOutcomes }).notNull(),
  decidedAt: instant().notNull(),
});
