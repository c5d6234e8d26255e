export interface MoneyValue {
  /** In minor units. */
  amount: number;
  currency: string;
}

export function formatMoney(
  { amount, currency }: MoneyValue,
  locale: string,
  isSigned = false,
): string {
  return formatMinorUnits(amount, locale, {
    style: 'currency',
    currency,
    signDisplay: isSigned ? 'exceptZero' : 'auto',
  });
}

export function formatMinorUnits(
  amount: number,
  locale: string,
  options: Intl.NumberFormatOptions,
): string {
  // French groups thousands with a narrow space, which Inter draws too thin to see.
  return (amount / 100).toLocaleString(locale, options).replaceAll('\u202f', '\u00a0');
}
