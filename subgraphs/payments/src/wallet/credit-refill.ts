import type { Context } from '@parley/kit';
import type { Currency } from '@parley/schema';
import { platformAccount, walletOf } from '../ledger/account';
import { writeTransfer } from '../ledger/write-transfer';

interface Refill {
  organizationId: string;
  amount: number;
  currency: Currency;
  /** The bank transfer's reference. The ledger takes each only once. */
  reference: string;
}

/** Credits an organization with money that has reached the platform's bank. */
export async function creditRefill(ctx: Context, refill: Refill) {
  const { organizationId, amount, currency, reference } = refill;
  await writeTransfer(ctx, {
    key: `refill:${reference}`,
    kind: 'REFILL',
    currency,
    legs: [
      { account: platformAccount('BANK', currency), amount: -amount },
      { account: walletOf(organizationId, currency), amount },
    ],
  });
}
