import type { FragmentType } from '@apollo/client';
import { useMutation, useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import type { Currency } from '@parley/schema';
import { Banner, formatMoney, Link, RadioGroup, Text, toast } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { describeCode } from '../errors/describe-failure';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { paths } from '../paths';
import { refreshMoney } from '../wallet/money-changes';
import { accountName } from '../wallet/transfer-looks';
import {
  InvoicePayAllDocument,
  InvoicePayDocument,
  PayOutDialog_ProfileFragmentDoc,
  type PayOutDialog_ProfileFragment,
} from './pay-out-dialog.gen';

const rules = z.object({ bankAccountId: z.string() });

export interface PayoutOrder {
  amount: { amount: number; currency: Currency };
  /** Without it, all that is payable in the currency. */
  bill?: { id: string; reference: string };
}

interface Props extends PayoutOrder {
  profile: FragmentType<PayOutDialog_ProfileFragment>;
  needsSameCurrency: boolean;
  onClose: () => void;
}

export function PayOutDialog({ amount: due, bill, profile, needsSameCurrency, onClose }: Props) {
  const { t, i18n } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: PayOutDialog_ProfileFragmentDoc,
    from: profile,
  });
  const [payOne] = useMutation(InvoicePayDocument, refreshMoney);
  const [payAll] = useMutation(InvoicePayAllDocument, refreshMoney);

  const { currency } = due;
  const accounts = data.bankAccounts.filter(({ status }) => status === 'ACTIVE');
  const likeliest = accounts.find((account) => account.currency === currency) ?? accounts[0];
  const form = useForm(rules, { bankAccountId: likeliest?.id ?? '' });
  const chosenId = useWatch({ control: form.control, name: 'bankAccountId' });
  const accountCurrency = accounts.find(({ id }) => id === chosenId)?.currency ?? currency;

  const send = form.submit(async ({ bankAccountId }) => {
    const sent = await (bill
      ? payOne({ variables: { id: bill.id, bankAccountId } })
      : payAll({ variables: { currency, bankAccountId } }));
    const amount = formatMoney(sent.data.payout.amount, i18n.locale);
    toast('success', t`Payout of ${amount} requested.`);
    onClose();
  });

  const amount = formatMoney(due, i18n.locale);
  const reference = bill?.reference;
  return (
    <FormDialog
      title={t`Request a payout`}
      form={form}
      action={t`Pay out ${amount}`}
      onSubmit={send}
      onClose={onClose}
    >
      <Text as="p">
        {reference
          ? t`${amount} leaves your wallet for the bill ${reference}. A payout cannot be cancelled.`
          : t`${amount} leaves your wallet as one transfer, for all your payable bills in ${currency}. A payout cannot be cancelled.`}
      </Text>
      <Field form={form} name="bankAccountId">
        {(field) => (
          <RadioGroup
            {...field}
            label={t`Bank account`}
            options={accounts.map((account) => ({
              value: account.id,
              label: `${accountName(account.destination)} (${account.currency})`,
            }))}
          />
        )}
      </Field>
      {accountCurrency !== currency && (
        <Banner tone="warning">
          {needsSameCurrency
            ? describeCode('CURRENCY_MISMATCH')
            : t`This account is in ${accountCurrency} and the transfer is in ${currency}. Your bank will convert it at its own rate, and may charge for that.`}{' '}
          <Link href={paths.payment.method}>{t`Add a bank account`}</Link>
        </Banner>
      )}
    </FormDialog>
  );
}
