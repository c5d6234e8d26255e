import { i18n } from '@lingui/core';

/** A `YYYY-MM` that stands alone, such as "December 2026". */
export const formatMonth = (code: string) =>
  new Date(`${code}-15T12:00`)
    .toLocaleDateString(i18n.locale, { month: 'long', year: 'numeric' })
    .replace(/^./u, (first) => first.toUpperCase());

export const monthOptions = (codes: string[]) =>
  codes.map((value) => ({ value, label: formatMonth(value) }));
