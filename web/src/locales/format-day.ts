import { i18n } from '@lingui/core';

/** The day of an instant in the reader's time zone, such as "25 December 2026". */
export const formatDay = (instant: string) =>
  new Date(instant).toLocaleDateString(i18n.locale, { dateStyle: 'long' });
