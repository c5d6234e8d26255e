import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import type { VatTreatment } from '@parley/schema';

export const formatRate = (basisPoints: number) =>
  (basisPoints / 10_000).toLocaleString(i18n.locale, {
    style: 'percent',
    maximumFractionDigits: 2,
  });

/** The rate of VAT, or why there is none. */
export function describeVat(treatment: VatTreatment, rate: number) {
  switch (treatment) {
    case 'STANDARD':
      return formatRate(rate);
    case 'EXEMPT':
      return t`not subject to VAT`;
    case 'REVERSE_CHARGE':
      return t`reverse charge`;
    case 'OUTSIDE_EU':
      return t`outside the EU`;
  }
}
