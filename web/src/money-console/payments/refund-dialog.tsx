import { skipToken, useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { currencies, limits, line, refundRules, required } from '@parley/schema';
import { Banner, Grid, MoneyField, toast } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { useIdempotencyKey } from '../../api/use-idempotency-key';
import { describeFailure } from '../../errors/describe-failure';
import { Field } from '../../forms/field';
import { FormDialog } from '../../forms/form-dialog';
import { useForm } from '../../forms/use-form';
import { CurrencyField } from '../../organizations/currency-field';
import { paths } from '../../paths';
import { amountMessages, inWords } from '../amount-messages';
import { blankOrder, OrderFields, orderRules } from '../order-fields';
import { OrganizationField } from '../organization-field';
import { BalanceRefundDocument, RefundableWalletsDocument } from './refund-dialog.gen';

const rules = orderRules(
  z.extend(z.omit(refundRules, { idempotencyKey: true }), { organizationId: required(line(100)) }),
);

interface Props {
  organizationId?: string;
  onClose: () => void;
}

export function RefundDialog({ organizationId = '', onClose }: Props) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const withKey = useIdempotencyKey();
  const [refund] = useMutation(BalanceRefundDocument);
  const form = useForm(rules, { ...blankOrder, organizationId });
  const [id, currency, typed] = useWatch({
    control: form.control,
    name: ['organizationId', 'currency', 'amount'],
  });
  const { data, error } = useQuery(
    RefundableWalletsDocument,
    id ? { variables: { id } } : skipToken,
  );
  const chosen = id ? data?.organization : undefined;
  const wallets = chosen?.wallets;

  const held = wallets?.find((wallet) => wallet.currency === currency)?.balance.amount ?? 0;
  const organization = chosen?.name ?? '';
  const balance = inWords({ amount: held, currency });
  const amount = inWords({ amount: typed ?? 0, currency });
  const rest = inWords({ amount: held - (typed ?? 0), currency });

  const send = form.submit(async ({ organizationId, ...input }) => {
    await withKey((idempotencyKey) =>
      refund({ variables: { organizationId, input, idempotencyKey } }),
    );
    toast('success', t`A payout of ${amount} is waiting to be sent.`);
    await navigate({ href: `${paths.admin.payouts}?kind=REFUND` });
  });

  return (
    <FormDialog
      title={t`Refund a balance`}
      size="wide"
      form={form}
      action={t`Order the refund`}
      onSubmit={send}
      onClose={onClose}
    >
      <Field form={form} name="organizationId">
        {(field) => <OrganizationField {...field} />}
      </Field>
      <Grid cells="medium">
        <Field form={form} name="currency">
          {(field) => (
            <CurrencyField
              {...field}
              among={currencies}
              description={wallets && t`This wallet holds ${balance}.`}
            />
          )}
        </Field>
        <Field
          form={form}
          name="amount"
          messages={amountMessages({ amount: limits.refillAmount, currency })}
        >
          {(field) => <MoneyField {...field} label={t`Amount`} currency={currency} />}
        </Field>
      </Grid>
      <OrderFields form={form} />
      {id && error && !wallets && <Banner tone="danger">{describeFailure(error)}</Banner>}
      {wallets && typed ? (
        <Banner tone={typed > held ? 'warning' : 'info'}>
          {typed > held
            ? t`${amount} is more than the ${balance} in this wallet.`
            : t`${amount} leaves the wallet of ${organization} at once, and joins the payouts to send. ${rest} will be left.`}
        </Banner>
      ) : null}
    </FormDialog>
  );
}
