import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { Fee } from '@parley/schema';
import { formatMoney } from '@parley/ui-kit';

export const percent = { style: 'percent', maximumFractionDigits: 2 } as const;

export const formatRate = (basisPoints: number) =>
  (basisPoints / 10_000).toLocaleString(i18n.locale, percent);

/** The fixed part is the same figure in each currency. */
export function formatFee(fee: Fee) {
  const rate = formatRate(fee.rate);
  if (fee.fixed === 0) return rate;
  const euros = formatMoney({ amount: fee.fixed, currency: 'EUR' }, i18n.locale);
  const dollars = formatMoney({ amount: fee.fixed, currency: 'USD' }, i18n.locale);
  return t`${rate} plus ${euros} or ${dollars}`;
}
