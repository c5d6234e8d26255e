import { instant, primaryId } from '@parley/kit';
import { bankAccountStatuses, currencies } from '@parley/schema';
import { boolean, index, text } from 'drizzle-orm/pg-core';
import { paymentsSchema } from '../payments.schema';

export const bankAccounts = paymentsSchema.table(
  'bank_accounts',
  {
    id: primaryId('bka'),
    researcherId: text().notNull(),
    status: text({ enum: bankAccountStatuses }).notNull(),
    currency: text({ enum: currencies }).notNull(),
    /** Whether its holder was taken from the researcher's billing details. */
    isOwn: boolean().notNull(),
    /** Its numbers and its holder. Whoever has only the database can't read or redirect them. */
    sealedDestination: text().notNull(),
    createdAt: instant().notNull(),
  },
  (table) => [index().on(table.researcherId)],
);

export type BankAccountRow = typeof bankAccounts.$inferSelect;
