import { i18n } from '@lingui/core';

const catalogues = {
  'en-GB': () => import('./en-GB.po'),
  'fr-FR': () => import('./fr-FR.po'),
};

export type Locale = keyof typeof catalogues;

export function isLocale(value: unknown): value is Locale {
  return typeof value === 'string' && Object.hasOwn(catalogues, value);
}

/** Switches language, once the kit's own messages and the application's have loaded. */
export async function activateLocale(locale: Locale, appMessages?: Promise<void>) {
  const [{ messages }] = await Promise.all([catalogues[locale](), appMessages]);
  i18n.load(locale, messages);
  i18n.activate(locale);
  document.documentElement.lang = locale;
}
