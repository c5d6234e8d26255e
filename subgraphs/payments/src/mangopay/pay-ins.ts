import { badInput, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import type { RefillOrder, WireInstructions } from '../provider/provider';
import { cancelRefill, creditRefill } from '../refill/close-refill';
import { refills } from '../refill/refill.table';
import { bankWire, transaction } from './answers';
import { MangopayError, read } from './client';
import { create } from './create-once';
import { defineMangopayJob } from './job';
import { remoteIdOf } from './requests';
import { registerPayer } from './users';
import { payerWallet } from './wallets';

export async function openPayIn(ctx: Context, order: RefillOrder): Promise<WireInstructions> {
  const { id, organizationId, currency, amount } = order;
  if (amount === null) throw badInput({ path: 'amount', code: 'REQUIRED' });

  const user = await registerPayer(ctx, organizationId);
  const { WireReference, BankAccount: account } = await create(ctx, 'PAY_IN', id, {
    path: '/payins/bankwire/direct',
    body: {
      AuthorId: user.remoteId,
      CreditedWalletId: await payerWallet(ctx, user, currency),
      DeclaredDebitedFunds: { Currency: currency, Amount: amount },
      DeclaredFees: { Currency: currency, Amount: 0 },
    },
    schema: bankWire,
  });
  return {
    reference: WireReference,
    holder: account.OwnerName,
    accountNumber: 'IBAN' in account ? account.IBAN : account.AccountNumber,
    bic: account.BIC,
  };
}

/** Mangopay takes the money of a withdrawn request too, so a cancelled refill is still read. */
export const followPayIn = defineMangopayJob('payments.mangopayPayIn', async (ctx, id) => {
  const selectRefill = () => ctx.db.select().from(refills).where(eq(refills.id, id));
  const [refill] = await selectRefill();
  const remoteId = await remoteIdOf(ctx, 'PAY_IN', id);
  if (!refill || !remoteId || refill.status === 'CONFIRMED') return;

  const { Status, CreditedFunds } = await read(ctx, `/payins/${remoteId}`, transaction);
  await ctx.transaction(async () => {
    const [latest] = await selectRefill().for('update');
    if (Status === 'SUCCEEDED' && latest?.status !== 'CONFIRMED') {
      if (CreditedFunds.Currency !== refill.currency) {
        throw new MangopayError(`The pay-in ${remoteId} is not in ${refill.currency}.`);
      }
      await creditRefill(ctx, id, CreditedFunds.Amount);
    } else if (Status === 'FAILED' && latest?.status === 'PENDING') {
      await cancelRefill(ctx, id, 'Mangopay did not receive the money in time, or refused it.');
    }
  });
});
