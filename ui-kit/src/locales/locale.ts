import { i18n, type Messages } from '@lingui/core';

const catalogues = {
  'en-GB': () => import('./en-GB.po'),
  'fr-FR': () => import('./fr-FR.po'),
};

export type Locale = keyof typeof catalogues;

export function isLocale(value: unknown): value is Locale {
  return typeof value === 'string' && Object.hasOwn(catalogues, value);
}

/** Switches language, with the kit's own messages added to the application's. */
export async function activateLocale(locale: Locale, appMessages: Messages = {}) {
  const { messages } = await catalogues[locale]();
  i18n.loadAndActivate({ locale, messages: { ...messages, ...appMessages } });
  document.documentElement.lang = locale;
}
