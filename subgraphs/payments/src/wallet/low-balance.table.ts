import { safeInt } from '@parley/kit';
import { boolean, text } from 'drizzle-orm/pg-core';
import { paymentsSchema } from '../payments.schema';

export const lowBalanceWarnings = paymentsSchema.table('low_balance_warnings', {
  /** The wallet's. */
  id: text().primaryKey(),
  /** Null for the one that follows the organization's programs. */
  threshold: safeInt(),
  /** So that one fall gives one warning. */
  isSent: boolean().notNull().default(false),
});
