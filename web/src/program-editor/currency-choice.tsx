import { useLingui } from '@lingui/react/macro';
import { Field } from '../forms/field';
import { CurrencyField } from '../organizations/currency-field';
import type { Editing } from './editing';

export function CurrencyChoice({ form, program }: Editing) {
  const { t } = useLingui();
  return (
    <Field form={form} name="currency">
      {(field) => (
        <CurrencyField
          {...field}
          description={t`It is fixed once the program is approved.`}
          isDisabled={program.approvedAt !== null}
        />
      )}
    </Field>
  );
}
