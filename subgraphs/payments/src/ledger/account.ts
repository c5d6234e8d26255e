import type { Currency } from '@parley/schema';
import type { accounts } from './ledger.table';

/** An account's id follows from what it is, so it can be named before its first transfer opens it. */
export type Account = Omit<typeof accounts.$inferSelect, 'balance'>;

const ownedAccount =
  (prefix: string, kind: Account['kind']) =>
  (ownerId: string, currency: Currency): Account & { ownerId: string } => ({
    id: `${prefix}_${ownerId}_${currency.toLowerCase()}`,
    kind,
    ownerId,
    currency,
  });

export const walletOf = ownedAccount('wal', 'WALLET');

/** What has left a wallet and has yet to reach a bank. */
export const reserveOf = ownedAccount('res', 'RESERVE');

export const platformAccount = (kind: 'FEES' | 'VAT' | 'BANK', currency: Currency): Account => ({
  id: `${kind}_${currency}`.toLowerCase(),
  kind,
  ownerId: null,
  currency,
});

/** The two legs of a transfer from one account to another. */
export const moving = (amount: number, from: Account, to: Account) => [
  { account: from, amount: -amount },
  { account: to, amount },
];
