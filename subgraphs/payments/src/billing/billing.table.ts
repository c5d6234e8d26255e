import { safeInt } from '@parley/kit';
import type { Billing, PlatformBilling } from '@parley/schema';
import { integer, jsonb, text } from 'drizzle-orm/pg-core';
import { paymentsSchema } from '../payments.schema';

export const organizationBillings = paymentsSchema.table('organization_billings', {
  /** The organization's. */
  id: text().primaryKey(),
  billing: jsonb().$type<Billing>().notNull(),
});

const fee = {
  /** In basis points: 2500 is 25%. */
  rate: integer().notNull(),
  /** In minor units of whichever currency is paid. */
  fixed: safeInt().notNull(),
};

/** The organizations that don't pay the standard fee. */
export const ownFees = paymentsSchema.table('own_fees', { id: text().primaryKey(), ...fee });

/** What the admins have set. It has one row, or none until they first do. */
export const paymentSettings = paymentsSchema.table('settings', {
  id: text({ enum: ['platform'] }).primaryKey(),
  ...fee,
  platform: jsonb().$type<PlatformBilling>(),
  /** By country, in basis points, where they differ from the built-in ones. */
  vatRates: jsonb().$type<Record<string, number>>().notNull(),
  /** Researchers who live there can't be verified. */
  excludedCountries: text().array().notNull(),
});

export type Settings = typeof paymentSettings.$inferSelect;
