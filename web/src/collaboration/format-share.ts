export const formatShare = (percentage: number, locale: string) =>
  (percentage / 100).toLocaleString(locale, { style: 'percent' });
