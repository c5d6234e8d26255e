import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { bankAccountRules, currencies, type Currency } from '@parley/schema';
import { Banner, Checkbox, Grid, toast } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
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
import { FormDialog } from '../forms/form-dialog';
import { reshaped } from '../forms/reshaped';
import { useForm } from '../forms/use-form';
import { defaultCurrency } from '../offered-currencies';
import { CurrencyField } from '../organizations/currency-field';
import { BankAccountCreateDocument, BankAccountReplaceDocument } from './bank-account-dialog.gen';
import type { Payee } from './payment-page';
import type { PaymentPage_BankAccountFragment as BankAccount } from './payment-page.gen';

interface Values extends BankValues {
  currency: Currency;
  isOwn: boolean;
}

const rules = reshaped(
  bankAccountRules,
  (values: Values) => ({ ...destinationOf(values), ...(values.isOwn && { holder: null }) }),
  bankFieldAt,
);

function valuesOf(account: BankAccount | undefined): Values {
  if (!account) return { ...blankBank, currency: defaultCurrency, isOwn: true };
  const { currency, isOwn, destination } = account;
  const { type, routingCode, bic, bankName, country: bankCountry, holder } = destination;
  const numbers = { type, routingCode, bic, bankName, bankCountry };
  return { ...blankBank, ...(!isOwn && holder), ...numbers, currency, isOwn };
}

interface Props {
  payee: Payee;
  /** Missing for a new account. */
  account?: BankAccount;
  onClose: () => void;
}

export function BankAccountDialog({ payee, account, onClose }: Props) {
  const { t } = useLingui();
  const [add] = useMutation(BankAccountCreateDocument);
  const [replace] = useMutation(BankAccountReplaceDocument);
  const form = useForm(rules, valuesOf(account));
  const [type, isOwn] = useWatch({ control: form.control, name: ['type', 'isOwn'] });
  const lastDigits = account?.destination.lastDigits;

  const save = form.submit(async (input) => {
    if (account) await replace({ variables: { id: account.id, input } });
    else await add({ variables: { input } });
    await Promise.allSettled([payee.refetch()]);
    toast('success', t`The bank account is saved.`);
    onClose();
  });

  const connect: ConnectBank = (name, render) => (
    <Field form={form} name={name}>
      {render}
    </Field>
  );

  return (
    <FormDialog
      title={account ? t`Edit the bank account` : t`Add a bank account`}
      size="wide"
      form={form}
      action={t`Save the bank account`}
      onSubmit={save}
      onClose={onClose}
    >
      <Grid cells="medium">
        <Field form={form} name="type">
          {(field) => <AccountTypeField {...field} />}
        </Field>
        <Field form={form} name="currency">
          {(field) => (
            <CurrencyField
              {...field}
              among={currencies}
              description={
                payee.isHosted
                  ? t`Only invoices in this currency can be paid out to it.`
                  : t`Your bank may charge for converting another.`
              }
            />
          )}
        </Field>
      </Grid>
      <BankNumberFields
        type={type}
        hint={lastDigits && t`Enter it again in full. The saved one ends in ${lastDigits}.`}
        connect={connect}
      />
      <Field form={form} name="isOwn">
        {(field) => (
          <Checkbox
            {...field}
            label={t`I hold this account`}
            description={t`Under the name and at the address of my billing details.`}
          />
        )}
      </Field>
      {!isOwn && <HolderFields connect={connect} />}
      {account && (
        <Banner tone="info">{t`If you change this account, a payout to it that has not been sent yet is stopped, and its money returns to your wallet.`}</Banner>
      )}
    </FormDialog>
  );
}
