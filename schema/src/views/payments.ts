import { boolean, text, timestamp } from 'drizzle-orm/pg-core';
import { paymentKinds, researcherStatuses } from '../payments';
import { currencies } from '../vocabulary';
import { amount, id, published } from './published';

/** Each report's reward and bonuses together, less reversals. `cost` has the fee and VAT. */
export const rewardFacts = published
  .view('reward_facts', {
    reportId: id(),
    currency: text({ enum: currencies }).notNull(),
    amount: amount().notNull(),
    cost: amount().notNull(),
  })
  .existing();

/** Every reward, bonus and paid mission. */
export const paymentFacts = published
  .view('payment_facts', {
    id: id(),
    kind: text({ enum: paymentKinds }).notNull(),
    reportId: text(),
    missionId: text(),
    amount: amount().notNull(),
    currency: text({ enum: currencies }).notNull(),
    /** Null unless it was reversed. */
    reversalReason: text(),
    organizationId: id(),
    programId: id(),
    fee: amount().notNull(),
    /** With the fee and all VAT. */
    cost: amount().notNull(),
    paidAt: timestamp({ withTimezone: true }).notNull(),
  })
  .existing();

/** The researchers whom each payment went to. */
export const paymentRecipients = published
  .view('payment_recipients', { paymentId: id(), userId: id(), amount: amount().notNull() })
  .existing();

/** How ready every researcher is to be paid. */
export const payeeFacts = published
  .view('payee_facts', {
    id: id(),
    status: text({ enum: researcherStatuses }).notNull(),
    isKycActive: boolean().notNull(),
    hasPaymentInformation: boolean().notNull(),
  })
  .existing();

/** Every wallet that has ever held money. */
export const walletBalances = published
  .view('wallet_balances', {
    ownerId: id(),
    currency: text({ enum: currencies }).notNull(),
    balance: amount().notNull(),
  })
  .existing();

/** The refills that have been received. */
export const confirmedRefills = published
  .view('confirmed_refills', {
    organizationId: id(),
    currency: text({ enum: currencies }).notNull(),
    amount: amount().notNull(),
    confirmedAt: timestamp({ withTimezone: true }).notNull(),
  })
  .existing();
