import { useLingui } from '@lingui/react/macro';
import type { Currency, Rules } from '@parley/schema';
import { TextArea } from '@parley/ui-kit';
import { useWatch, type Control } from 'react-hook-form';
import {
  AccountTypeField,
  BankNumberFields,
  HolderFields,
  type ConnectBank,
} from '../billing-details/bank-fields';
import {
  bankFieldAt,
  blankBank,
  destinationOf,
  type BankValues,
} from '../billing-details/bank-values';
import { Field } from '../forms/field';
import { reshaped } from '../forms/reshaped';
import { defaultCurrency } from '../offered-currencies';

/** A payout that an admin orders. Only a refund has an organization and an amount to choose. */
export interface OrderValues extends BankValues {
  organizationId: string;
  currency: Currency;
  amount: number | null;
  reason: string;
}

export const blankOrder: OrderValues = {
  ...blankBank,
  organizationId: '',
  currency: defaultCurrency,
  amount: null,
  reason: '',
};

export const orderRules = <Checked,>(rules: Rules<Checked>) =>
  reshaped(
    rules,
    (values: OrderValues) => ({ ...values, destination: destinationOf(values) }),
    bankFieldAt,
  );

interface Props<Checked> {
  form: { control: Control<OrderValues, unknown, Checked> };
}

/** Where the money goes, and why. */
export function OrderFields<Checked>({ form }: Props<Checked>) {
  const { t } = useLingui();
  const type = useWatch({ control: form.control, name: 'type' });
  const connect: ConnectBank = (name, render) => (
    <Field form={form} name={name}>
      {render}
    </Field>
  );

  return (
    <>
      <Field form={form} name="type">
        {(field) => <AccountTypeField {...field} />}
      </Field>
      <BankNumberFields type={type} connect={connect} />
      <HolderFields connect={connect} />
      <Field form={form} name="reason">
        {(field) => (
          <TextArea
            {...field}
            label={t`Reason`}
            description={t`Say why, and how you checked the bank account.`}
          />
        )}
      </Field>
    </>
  );
}
