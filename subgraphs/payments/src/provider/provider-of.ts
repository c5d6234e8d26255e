import { Refusal, type Context } from '@parley/kit';
import { bankTransfer } from './bank-transfer';
import type { Provider } from './provider';

export const providerOf = (_ctx: Context): Provider => bankTransfer;

export function requireRunByAdmins(ctx: Context) {
  if (!providerOf(ctx).isRunByAdmins) throw new Refusal('WRONG_PAYMENT_PROVIDER');
}
