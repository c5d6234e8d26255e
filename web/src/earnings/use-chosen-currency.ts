import { currencies, type Currency } from '@parley/schema';
import { useList } from '../lists/use-list';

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

/** The currency in the address, else the last one chosen in this browser, else the first. */
export function useChosenCurrency() {
  const list = useList();
  const currency = list.getAll('currency', currencies)[0] ?? remembered() ?? currencies[0];

  function choose(chosen: Currency) {
    remember(chosen);
    list.change({ currency: chosen, month: null }, { replace: true });
  }
  return [currency, choose] as const;
}
