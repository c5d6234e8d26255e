import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits, refillConfirmationRules, refillRequestRules, type Currency } from '@parley/schema';
import {
  Button,
  Checkbox,
  Dialog,
  Form,
  formatMoney,
  MoneyField,
  SegmentedField,
  Text,
} from '@parley/ui-kit';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { Loaded } from '../api/loaded';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { currencyChoices } from '../offered-currencies';
import { refreshMoney } from '../wallet/money-changes';
import { currencyOptions } from '../wallet/wallet-filters';
import { BillingMissing } from './billing-missing';
import {
  RefillDialogDocument,
  RefillRequestDocument,
  type RefillRequestMutation,
} from './refill-dialog.gen';
import { TransferInstructions } from './transfer-instructions';

type Refill = RefillRequestMutation['refillRequest'];

const openRules = z.extend(refillRequestRules, { amount: z.nullable(z.number()) });
const statedRules = z.extend(refillRequestRules, {
  amount: z.pipe(z.nullable(z.number()), refillConfirmationRules.shape.amount),
});

interface Props {
  organizationId: string;
  currency?: Currency;
  onClose: () => void;
}

export function RefillDialog({ organizationId, currency, onClose }: Props) {
  const { t } = useLingui();
  const result = useQuery(RefillDialogDocument, { variables: { id: organizationId } });
  const [refill, setRefill] = useState<Refill>();
  if (refill) return <TransferInstructions refill={refill} onClose={onClose} />;

  return (
    <Dialog title={t`Refill the wallet`} onClose={onClose}>
      <Loaded result={result} value={result.data?.organization} skeleton="lines">
        {(organization) =>
          organization.billing ? (
            <RefillForm
              organizationId={organizationId}
              currency={currency ?? organization.currency ?? 'EUR'}
              needsAmount={result.data?.paymentProvider === 'MANGOPAY'}
              onRequested={setRefill}
              onClose={onClose}
            />
          ) : (
            <BillingMissing organizationId={organizationId} />
          )
        }
      </Loaded>
    </Dialog>
  );
}

interface FormProps extends Required<Props> {
  needsAmount: boolean;
  onRequested: (refill: Refill) => void;
}

function RefillForm({ organizationId, needsAmount, onRequested, onClose, ...initial }: FormProps) {
  const { t, i18n } = useLingui();
  const [request] = useMutation(RefillRequestDocument, refreshMoney);
  // An empty field can't say it: a mistyped amount has no value either, and must not pass as none.
  const [isLeftOpen, setLeftOpen] = useState(false);
  const form = useForm(openRules, { currency: initial.currency, amount: null });
  const currency = useWatch({ control: form.control, name: 'currency' });
  const maximum = formatMoney({ amount: limits.refillAmount, currency }, i18n.locale);

  const send = form.submit(
    async (values) => {
      const amount = isLeftOpen ? null : values.amount;
      const { data } = await request({ variables: { organizationId, currency, amount } });
      onRequested(data.refillRequest);
    },
    isLeftOpen ? openRules : statedRules,
  );

  return (
    <Form
      label={t`Refill the wallet`}
      onSubmit={send}
      error={form.error}
      actions={
        <>
          <Button onPress={onClose}>{t`Cancel`}</Button>
          <Button
            type="submit"
            variant="primary"
            isPending={form.isSubmitting}
          >{t`Get the bank details`}</Button>
        </>
      }
    >
      <Text as="p" tone="neutral">
        {t`You get bank details, a reference and a pro forma. Nothing is charged: the wallet is credited with what your transfer brings.`}
      </Text>
      <Field form={form} name="currency">
        {(field) => (
          <SegmentedField
            {...field}
            label={t`Currency`}
            description={t`Each currency has its own wallet, and none is ever converted.`}
            options={currencyOptions(currencyChoices([initial.currency]))}
          />
        )}
      </Field>
      {!isLeftOpen && (
        <Field
          form={form}
          name="amount"
          messages={{
            REQUIRED: needsAmount ? t`Enter an amount.` : t`Enter an amount, or leave it open.`,
            TOO_SMALL: t`Enter an amount above zero.`,
            TOO_LARGE: t`Enter at most ${maximum}.`,
          }}
        >
          {(field) => <MoneyField {...field} label={t`Amount`} currency={currency} />}
        </Field>
      )}
      {!needsAmount && (
        <Checkbox label={t`Leave the amount open`} value={isLeftOpen} onChange={setLeftOpen} />
      )}
    </Form>
  );
}
