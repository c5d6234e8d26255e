import { useLingui } from '@lingui/react/macro';
import { rewardFields } from '@parley/schema';
import { Button, Grid, Inline, MoneyField, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { useWatch } from 'react-hook-form';
import { Field } from '../forms/field';
import { fieldNames } from '../programs/field-names';
import { CurrencyChoice } from './currency-choice';
import type { Editing } from './editing';
import { RewardAssistant } from './reward-assistant';

export function RewardsStep(editing: Editing) {
  const { t } = useLingui();
  const { form } = editing;
  const currency = useWatch({ control: form.control, name: 'currency' });
  const [isAssisted, setAssisted] = useState(false);

  return (
    <>
      <Inline justify="between" gap={3}>
        <Text tone="neutral">{t`What a researcher receives. Each amount must be above the one before. The platform’s fee and VAT come on top.`}</Text>
        <Button icon="award" onPress={() => setAssisted(true)}>{t`Reward assistant`}</Button>
      </Inline>
      <Grid cells="medium">
        {rewardFields.map((name) => (
          <Field
            key={name}
            form={form}
            name={name}
            messages={{ TOO_SMALL: t`Enter an amount above zero.` }}
          >
            {(field) => <MoneyField {...field} label={t(fieldNames[name])} currency={currency} />}
          </Field>
        ))}
      </Grid>
      <CurrencyChoice {...editing} />
      {isAssisted && (
        <RewardAssistant
          currency={currency}
          onUse={(amounts) =>
            rewardFields.forEach((name) =>
              form.setValue(name, amounts[name], { shouldValidate: true }),
            )
          }
          onClose={() => setAssisted(false)}
        />
      )}
    </>
  );
}
