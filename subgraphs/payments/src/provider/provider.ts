import type { Context } from '@parley/kit';
import type { Currency, PaymentProvider } from '@parley/schema';

/** How to send the money of a refill. */
export interface WireInstructions {
  /** The transfer must quote it. */
  reference: string;
  holder: string;
  accountNumber: string;
  bic: string;
}

export interface RefillOrder {
  id: string;
  organizationId: string;
  currency: Currency;
  amount: number | null;
}

/** Something that Parley has recorded, by the id of its row. */
export interface Change {
  type: 'ORGANIZATION' | 'PAYEE' | 'BANK_ACCOUNT' | 'PAYMENT' | 'REVERSAL' | 'PAYOUT';
  id: string;
}

/**
 * Moves real money and checks identities. The ledger is the record whichever provider is used, and
 * a provider reports back through `creditRefill`, `decideIdentity`, `settlePayout` and `failPayout`.
 */
export interface Provider {
  name: PaymentProvider;
  /** Whether admins confirm refills, review documents and send payouts, or else the provider does. */
  isRunByAdmins: boolean;

  /** Called in the transaction of the change, so it may write rows and queue jobs, but not call out. */
  follow: (ctx: Context, change: Change) => Promise<void>;

  // The others are called outside any transaction. A URL is of a page where the researcher goes on.
  openRefill: (ctx: Context, order: RefillOrder) => Promise<WireInstructions>;
  startIdentityCheck: (ctx: Context, researcherId: string) => Promise<string | null>;
  confirmBankAccount: (ctx: Context, bankAccountId: string) => Promise<string | null>;
  /** Reads back what a researcher has done on those pages, ahead of any notice of it. */
  catchUp: (ctx: Context, researcherId: string) => Promise<void>;
}
