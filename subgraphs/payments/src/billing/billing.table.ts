import { safeInt } from '@parley/kit';
import { boolean, integer, text } from 'drizzle-orm/pg-core';
import { paymentsSchema } from '../payments.schema';

/** An ISO 3166-1 code, such as FR. */
const country = () => text().notNull();

export const organizationBillings = paymentsSchema.table('organization_billings', {
  organizationId: text().primaryKey(),
  country: country(),
  /** In basis points: 2500 is 25%. */
  feeRate: integer().notNull().default(2500),
  /** In minor units, for each reward. */
  fixedFee: safeInt().notNull().default(0),
});

export const researcherBillings = paymentsSchema.table('researcher_billings', {
  researcherId: text().primaryKey(),
  country: country(),
  subjectToVat: boolean().notNull(),
  /** A researcher is light until their identity is verified, and can be paid only once regular. */
  status: text({ enum: ['LIGHT', 'REGULAR'] }).notNull(),
});
