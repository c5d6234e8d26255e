import { instant } from '@parley/kit';
import {
  researcherStatuses,
  type Billing,
  type PaymentIdentity,
  type PostalAddress,
} from '@parley/schema';
import { jsonb, text } from 'drizzle-orm/pg-core';
import { paymentsSchema } from '../payments.schema';

/** What Parley knows in order to pay a researcher. They have no row until they first save some. */
export const payees = paymentsSchema.table('payees', {
  /** The researcher's. */
  id: text().primaryKey(),
  status: text({ enum: researcherStatuses }).notNull().default('LIGHT'),
  /** From then on, Parley may issue invoices in their name. */
  termsAcceptedAt: instant(),
  identity: jsonb().$type<PaymentIdentity>(),
  personalAddress: jsonb().$type<PostalAddress>(),
  billing: jsonb().$type<Billing>(),
});

export type PayeeRow = typeof payees.$inferSelect;
