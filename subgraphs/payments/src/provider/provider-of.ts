import { Refusal, type Context } from '@parley/kit';
import { mangopay } from '../mangopay/mangopay';
import { bankTransfer } from './bank-transfer';
import type { Provider } from './provider';

export const providerOf = ({ config }: Context): Provider =>
  config.mangopay ? mangopay : bankTransfer;

export function requireRunByAdmins(ctx: Context) {
  if (!providerOf(ctx).isRunByAdmins) throw new Refusal('WRONG_PAYMENT_PROVIDER');
}
