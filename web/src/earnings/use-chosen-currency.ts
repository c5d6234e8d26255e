import { skipToken, useQuery } from '@apollo/client/react';
import { currencies, type Currency } from '@parley/schema';
import { useList } from '../lists/use-list';
import { currencyChoices, defaultCurrency } from '../offered-currencies';
import { currencyOptions } from '../wallet/wallet-filters';
import { WalletsInUseDocument } from './use-chosen-currency.gen';

const cookie = 'parley_currency';
const year = 365 * 24 * 60 * 60;

function remembered() {
  const code = new RegExp(`(?:^|; )${cookie}=(\\w+)`).exec(document.cookie)?.[1];
  return currencies.find((currency) => currency === code);
}

function remember(currency: Currency) {
  const secure = location.protocol === 'https:' ? '; secure' : '';
  document.cookie = `${cookie}=${currency}; path=/; max-age=${year}; samesite=strict${secure}`;
}

/** The currency in the address, else the last one chosen in this browser, else the first with entries. */
export function useChosenCurrency() {
  const list = useList();
  const known = list.getAll('currency', currencies)[0] ?? remembered();
  const isSettled = known && currencyChoices([]).length === currencies.length;
  const { data } = useQuery(WalletsInUseDocument, isSettled ? skipToken : {});
  const wallets = data?.viewer?.wallets ?? [];
  const inUse = wallets.filter(({ months }) => months.length > 0).map((one) => one.currency);
  const currency = known ?? inUse[0] ?? defaultCurrency;
  const options = currencyOptions(currencyChoices([currency, ...inUse]));

  function choose(chosen: Currency) {
    remember(chosen);
    list.change({ currency: chosen, month: null }, { replace: true });
  }
  return { value: currency, options, onChange: choose };
}
