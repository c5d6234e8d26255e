import { currencies, type Currency } from '@parley/schema';

/** The gateway puts the operator's list in the page. Vite's development server doesn't. */
const offered: readonly string[] =
  document.querySelector<HTMLMetaElement>('meta[name=currencies]')?.content.split(',') ??
  currencies;

export const defaultCurrency = currencies.find((one) => one === offered[0]) ?? currencies[0];

/** Those that the operator offers, and those that are in use all the same. */
export const currencyChoices = (inUse: readonly Currency[]) =>
  currencies.filter((one) => offered.includes(one) || inUse.includes(one));
