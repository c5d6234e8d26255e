import { useLingui } from '@lingui/react/macro';
import { Banner, formatMoney, type MoneyValue } from '@parley/ui-kit';

interface Props {
  isLow: boolean;
  available: MoneyValue;
  threshold: MoneyValue;
}

export function LowBalanceWarning(estimates: Props) {
  const { t, i18n } = useLingui();
  if (!estimates.isLow) return null;
  const available = formatMoney(estimates.available, i18n.locale);
  const threshold = formatMoney(estimates.threshold, i18n.locale);
  return (
    <Banner tone="warning">
      {t`The balance is low: an estimated ${available} is available, below the threshold of ${threshold}. Rewards may have to wait for a refill.`}
    </Banner>
  );
}
