import { currencies } from '@parley/schema';

const inPage = document.querySelector<HTMLMetaElement>('meta[name=currency]')?.content;

/** The gateway puts the operator's choice in the page. Vite's development server doesn't. */
export const defaultCurrency = currencies.find((one) => one === inPage) ?? currencies[0];
