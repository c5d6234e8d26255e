import { useLingui } from '@lingui/react/macro';
import { feeRules, limits, line, required, type Fee } from '@parley/schema';
import { MoneyField, Text, toast } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
import * as z from 'zod/mini';
import { Field } from '../../forms/field';
import { FormDialog } from '../../forms/form-dialog';
import { reshaped } from '../../forms/reshaped';
import { useForm } from '../../forms/use-form';
import { amountMessages, inWords } from '../amount-messages';
import { OrganizationField } from '../organization-field';
import { RateField } from '../rate-field';

interface Values {
  organizationId: string;
  rate: number | null;
  fixed: number | null;
}

const rulesFor = (asksOrganization: boolean) =>
  reshaped(
    z.extend(feeRules, { organizationId: asksOrganization ? required(line(100)) : z.string() }),
    (values: Values) => ({ ...values, fixed: values.fixed ?? 0 }),
  );

interface Props {
  title: string;
  fee: Fee;
  asksOrganization?: boolean;
  onSave: (fee: Fee, organizationId: string) => Promise<unknown>;
  onClose: () => void;
}

export function FeeDialog({ title, fee, asksOrganization = false, onSave, onClose }: Props) {
  const { t } = useLingui();
  const form = useForm(rulesFor(asksOrganization), { ...fee, organizationId: '' });
  const [rate, fixed] = useWatch({ control: form.control, name: ['rate', 'fixed'] });

  const save = form.submit(async ({ organizationId, ...chosen }) => {
    await onSave(chosen, organizationId);
    toast('success', t`The fee is saved.`);
    onClose();
  });

  return (
    <FormDialog
      title={title}
      form={form}
      action={t`Save the fee`}
      onSubmit={save}
      onClose={onClose}
    >
      {asksOrganization && (
        <Field form={form} name="organizationId">
          {(field) => <OrganizationField {...field} />}
        </Field>
      )}
      <Field form={form} name="rate">
        {(field) => <RateField {...field} label={t`Percentage of the amount`} />}
      </Field>
      <Field
        form={form}
        name="fixed"
        messages={amountMessages({ amount: limits.rewardAmount, currency: 'EUR' })}
      >
        {(field) => (
          <MoneyField
            {...field}
            label={t`Fixed part`}
            description={t`A payment in dollars is charged the same figure in dollars.`}
            currency="EUR"
          />
        )}
      </Field>
      <FeeExample rate={rate ?? 0} fixed={fixed ?? 0} />
    </FormDialog>
  );
}

export function FeeExample({ rate, fixed }: Fee) {
  const { t } = useLingui();
  const amount = 1_000_00;
  const reward = inWords({ amount, currency: 'EUR' });
  const fee = inWords({ amount: (amount * rate) / 10_000 + fixed, currency: 'EUR' });
  return (
    <Text as="p" tone="neutral">{t`On a reward of ${reward}, the fee is ${fee} before VAT.`}</Text>
  );
}
