import type { Currency } from '@parley/schema';
import type { Context } from '../context';
import { badInput } from '../errors/refusal';

/** For a new choice only: what already uses a currency keeps it when the operator withdraws it. */
export function requireOfferedCurrency({ config }: Context, currency: Currency) {
  if (!config.currencies.includes(currency)) {
    throw badInput({ path: 'currency', code: 'CURRENCY_NOT_OFFERED' });
  }
}
