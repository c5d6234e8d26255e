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
  return (amount / 100).toLocaleString(locale, {
    style: 'currency',
    currency,
    signDisplay: isSigned ? 'exceptZero' : 'auto',
  });
}
