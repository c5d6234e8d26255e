import { Refusal, type Context } from '@parley/kit';
import type { Currency } from '@parley/schema';
import { requirePlatform } from '../billing/settings';
import { submitDocuments } from '../identity/submit-documents';
import type { Provider } from './provider';
import { newReference } from './reference';

/** The operator's account that holds a currency. */
export async function platformBankAccount(ctx: Context, currency: Currency) {
  const { billing, iban, bic, usdAccountNumber, usdBic } = await requirePlatform(ctx);
  const account =
    currency === 'USD' && usdAccountNumber
      ? { accountNumber: usdAccountNumber, bic: usdBic }
      : { accountNumber: iban, bic };
  if (!account.accountNumber) throw new Refusal('PLATFORM_BILLING_MISSING');
  return { holder: billing.name, ...account };
}

/** The operator's own bank account, worked by the admins from their queues. */
export const bankTransfer: Provider = {
  name: 'BANK_TRANSFER',
  isRunByAdmins: true,
  follow: () => Promise.resolve(),
  openRefill: async (ctx, { currency }) => ({
    reference: newReference('PR'),
    ...(await platformBankAccount(ctx, currency)),
  }),
  startIdentityCheck: (ctx, researcherId) => submitDocuments(ctx, researcherId).then(() => null),
  confirmBankAccount: () => Promise.resolve(null),
  catchUp: () => Promise.resolve(),
};
