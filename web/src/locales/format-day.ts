import { i18n } from '@lingui/core';

/** The day of an instant in the reader's time zone, such as "25 December 2026". */
export function formatDay(instant: string) {
  const day = new Date(instant).toLocaleDateString(i18n.locale, { dateStyle: 'long' });
  // French writes the first of a month as an ordinal, which `Intl` does not.
  return i18n.locale === 'fr-FR' ? day.replace(/^1(?=\s)/, '1er') : day;
}

/** The same with its time, such as "25 December 2026 at 14:30". */
export const formatMoment = (instant: string) =>
  new Date(instant).toLocaleString(i18n.locale, { dateStyle: 'long', timeStyle: 'short' });
