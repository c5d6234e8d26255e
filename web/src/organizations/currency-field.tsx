import { useLingui } from '@lingui/react/macro';
import type { Currency } from '@parley/schema';
import { Select, type FieldProps } from '@parley/ui-kit';

export function CurrencyField(field: Omit<FieldProps<Currency>, 'label'>) {
  const { t } = useLingui();
  return (
    <Select
      label={t`Currency`}
      description={t`New programs pay in it by default. Existing programs and wallets keep their own.`}
      {...field}
      options={[
        { value: 'EUR', label: t`Euro (EUR)` },
        { value: 'USD', label: t`US dollar (USD)` },
      ]}
    />
  );
}
