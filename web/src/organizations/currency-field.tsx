import { useLingui } from '@lingui/react/macro';
import type { Currency } from '@parley/schema';
import { Select, type FieldProps } from '@parley/ui-kit';
import { useState } from 'react';
import { currencyChoices } from '../offered-currencies';

interface Props extends Omit<FieldProps<Currency>, 'label'> {
  /** By default, those that the platform offers and the one that the field starts with. */
  among?: readonly Currency[];
}

export function CurrencyField({ among, ...field }: Props) {
  const { t } = useLingui();
  const [usual] = useState(() => currencyChoices([field.value]));
  const names = { EUR: t`Euro (EUR)`, USD: t`US dollar (USD)` };
  return (
    <Select
      label={t`Currency`}
      description={t`New programs pay in it by default. Existing programs and wallets keep their own.`}
      {...field}
      options={(among ?? usual).map((value) => ({ value, label: names[value] }))}
    />
  );
}
