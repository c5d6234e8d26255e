import type { Currency } from '@parley/schema';
import type { accounts } from './ledger.table';

/** An account's id follows from what it is, so it can be named before its first transfer opens it. */
export type Account = Omit<typeof accounts.$inferSelect, 'balance'>;

export const walletOf = (ownerId: string, currency: Currency): Account => ({
  id: `wal_${ownerId}_${currency.toLowerCase()}`,
  kind: 'WALLET',
  ownerId,
  currency,
});

export const platformAccount = (kind: 'FEES' | 'VAT' | 'BANK', currency: Currency): Account => ({
  id: `${kind}_${currency}`.toLowerCase(),
  kind,
  ownerId: null,
  currency,
});
