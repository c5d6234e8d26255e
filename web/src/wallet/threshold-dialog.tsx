import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits, lowBalanceThreshold } from '@parley/schema';
import { formatMoney, MoneyField, RadioGroup, toast, type MoneyValue } from '@parley/ui-kit';
import { useState } from 'react';
import * as z from 'zod/mini';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';
import { WalletThresholdSetDocument } from './threshold-dialog.gen';

const threshold = z.nullable(z.number());
const automaticRules = z.object({ threshold });
const chosenRules = z.object({
  threshold: z.pipe(threshold, lowBalanceThreshold),
});

interface Props {
  id: string;
  threshold: MoneyValue;
  isThresholdChosen: boolean;
  onClose: () => void;
}

export function ThresholdDialog({ id, threshold: current, isThresholdChosen, onClose }: Props) {
  const { t, i18n } = useLingui();
  const [set] = useMutation(WalletThresholdSetDocument);
  const [isChosen, setChosen] = useState(isThresholdChosen);
  const form = useForm(automaticRules, { threshold: current.amount });
  const { currency } = current;
  const maximum = formatMoney({ amount: limits.refillAmount, currency }, i18n.locale);

  const save = form.submit(
    async (values) => {
      await set({ variables: { id, threshold: isChosen ? values.threshold : null } });
      toast('success', t`Threshold saved.`);
      onClose();
    },
    isChosen ? chosenRules : automaticRules,
  );

  return (
    <FormDialog
      title={t`Low-balance warning`}
      form={form}
      action={t`Save`}
      onSubmit={save}
      onClose={onClose}
    >
      <RadioGroup
        label={t`Warn when less is available than`}
        options={[
          { value: 'automatic', label: t`The cost of the highest reward on offer` },
          { value: 'chosen', label: t`An amount that I choose` },
        ]}
        value={isChosen ? 'chosen' : 'automatic'}
        onChange={(choice) => setChosen(choice === 'chosen')}
      />
      {isChosen && (
        <Field
          form={form}
          name="threshold"
          messages={{ REQUIRED: t`Enter an amount.`, TOO_LARGE: t`Enter at most ${maximum}.` }}
        >
          {(field) => <MoneyField {...field} label={t`Threshold`} currency={currency} />}
        </Field>
      )}
    </FormDialog>
  );
}
