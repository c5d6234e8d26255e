import { activateLocale, isLocale, type Locale } from '@parley/ui-kit';

const storageKey = 'parley.locale';

const catalogues = {
  'en-GB': () => import('./en-GB.po'),
  'fr-FR': () => import('./fr-FR.po'),
};

export function preferredLocale(): Locale {
  const saved = localStorage.getItem(storageKey);
  if (isLocale(saved)) return saved;
  return navigator.language.startsWith('fr') ? 'fr-FR' : 'en-GB';
}

export async function setLocale(locale: Locale) {
  const { messages } = await catalogues[locale]();
  await activateLocale(locale, messages);
  localStorage.setItem(storageKey, locale);
}
