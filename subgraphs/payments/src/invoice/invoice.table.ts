// The migration `guard_the_ledger` makes invoices append-only too.

import { instant, primaryId, safeInt } from '@parley/kit';
import {
  currencies,
  invoiceKinds,
  invoiceStatuses,
  type Billing,
  type PaymentKind,
} from '@parley/schema';
import { index, integer, jsonb, text, unique, type AnyPgColumn } from 'drizzle-orm/pg-core';
import type { Vat } from '../billing/vat';
import { paymentsSchema } from '../payments.schema';

export interface Line extends Vat {
  paymentId: string;
  kind: PaymentKind;
  reportNumber: number | null;
  programName: string;
  /** The day of the payment, in the platform's time zone. */
  date: string;
  amount: number;
  vat: number;
}

/** Stands for the platform among the issuers, who are otherwise researchers. */
export const platformIssuer = 'platform';

export const invoices = paymentsSchema.table(
  'invoices',
  {
    id: primaryId('ivc'),
    kind: text({ enum: invoiceKinds }).notNull(),
    issuerId: text().notNull(),
    /** From 1 for each issuer, with no gap. */
    number: integer().notNull(),
    reference: text().notNull(),
    organizationId: text().notNull(),
    period: text().notNull(),
    currency: text({ enum: currencies }).notNull(),
    supplier: jsonb().$type<Billing>().notNull(),
    customer: jsonb().$type<Billing>().notNull(),
    /** The platform, which issues every invoice, for itself or in a researcher's name. */
    agent: jsonb().$type<{ name: string; legalNotice: string }>().notNull(),
    lines: jsonb().$type<Line[]>().notNull(),
    totalExcludingTax: safeInt().notNull(),
    totalTax: safeInt().notNull(),
    /** Set on a credit note, whose amounts are negative. */
    creditedInvoiceId: text().references((): AnyPgColumn => invoices.id),
    reason: text(),
    createdAt: instant().notNull(),
    /** That day, in the platform's time zone as it then was. */
    issuedOn: text().notNull(),
  },
  (table) => [
    unique().on(table.issuerId, table.number),
    index().on(table.organizationId, table.period, table.id),
    index().on(table.creditedInvoiceId),
  ],
);

export type InvoiceRow = typeof invoices.$inferSelect;

/** What a researcher can still claim of a self-billed invoice. */
export const bills = paymentsSchema.table(
  'bills',
  {
    /** The invoice's. */
    id: text()
      .primaryKey()
      .references(() => invoices.id),
    researcherId: text().notNull(),
    currency: text({ enum: currencies }).notNull(),
    /** Its total, less its credit notes. */
    amount: safeInt().notNull(),
    status: text({ enum: invoiceStatuses }).notNull(),
    /** Set while it is `PROCESSING` or `PAID`. */
    payoutId: text(),
    paidAt: instant(),
  },
  (table) => [index().on(table.researcherId, table.status), index().on(table.payoutId)],
);
