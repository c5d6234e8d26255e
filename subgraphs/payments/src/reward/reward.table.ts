import { instant, primaryId, safeInt } from '@parley/kit';
import { currencies, rewardOutcomes } from '@parley/schema';
import { text } from 'drizzle-orm/pg-core';
import { transfers } from '../ledger/ledger.table';
import { paymentsSchema } from '../payments.schema';

export const rewards = paymentsSchema.table('rewards', {
  id: primaryId('rwd'),
  reportId: text().notNull().unique(),
  organizationId: text().notNull(),
  researcherId: text().notNull(),
  transferId: text()
    .notNull()
    .references(() => transfers.id),
  currency: text({ enum: currencies }).notNull(),
  amount: safeInt().notNull(),
  rewardVat: safeInt().notNull(),
  fee: safeInt().notNull(),
  feeVat: safeInt().notNull(),
  total: safeInt().notNull(),
  paidAt: instant().notNull(),
});

export type RewardRow = typeof rewards.$inferSelect;

/** The final answer to each attempt, refusals included, so that a late retry can't change it. */
export const attemptOutcomes = paymentsSchema.table('attempt_outcomes', {
  attemptId: text().primaryKey(),
  outcome: text({ enum: rewardOutcomes }).notNull(),
  decidedAt: instant().notNull(),
});
