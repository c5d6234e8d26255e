import { activateLocale, isLocale, type Locale } from '@parley/ui-kit';
import { loadCatalogues } from './catalogues';

const storageKey = 'parley.locale';

export function preferredLocale(): Locale {
  const saved = localStorage.getItem(storageKey);
  if (isLocale(saved)) return saved;
  return navigator.language.startsWith('fr') ? 'fr-FR' : 'en-GB';
}

export async function setLocale(locale: Locale) {
  await activateLocale(locale, loadCatalogues(locale));
  localStorage.setItem(storageKey, locale);
}
