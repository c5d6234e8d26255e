import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { vatRateRules } from '@parley/schema';
import { Button, Inline, Section, Table, Text, toast } from '@parley/ui-kit';
import { useState } from 'react';
import { CountryField } from '../../billing-details/country-field';
import { formatRate } from '../../billing-details/format-fee';
import { Field } from '../../forms/field';
import { FormDialog } from '../../forms/form-dialog';
import { useForm } from '../../forms/use-form';
import { useVocabulary } from '../../researchers/use-vocabulary';
import { RateField } from '../rate-field';
import { refreshSettings } from '../use-money-settings';
import { VatRateSaveDocument } from './countries-page.gen';

interface VatRate {
  country: string;
  rate: number | null;
  builtInRate: number | null;
}

const another: VatRate = { country: '', rate: null, builtInRate: null };

export function VatRates({ rates }: { rates: (VatRate & { rate: number })[] }) {
  const { t, i18n } = useLingui();
  const { countries } = useVocabulary();
  const [edited, setEdited] = useState<VatRate>();
  const rows = rates
    .map((rate) => ({ ...rate, id: rate.country, name: countries.name(rate.country) }))
    .sort((one, other) => one.name.localeCompare(other.name, i18n.locale));

  return (
    <Section
      title={t`VAT rates`}
      action={<Button icon="add" onPress={() => setEdited(another)}>{t`Add a country`}</Button>}
    >
      <Table
        label={t`VAT rates`}
        rows={rows}
        columns={[
          {
            header: t`Country`,
            cell: ({ name, rate, builtInRate }) => (
              <Inline>
                <Text weight="medium">{name}</Text>
                {rate !== builtInRate && <Text size="sm" tone="neutral">{t`Set by an admin`}</Text>}
              </Inline>
            ),
          },
          { header: t`VAT rate`, align: 'end', cell: ({ rate }) => formatRate(rate) },
          {
            header: t`Actions`,
            align: 'end',
            cell: (row) => (
              <Button variant="quiet" onPress={() => setEdited(row)}>{t`Edit`}</Button>
            ),
          },
        ]}
      />
      {edited && <VatRateDialog saved={edited} onClose={() => setEdited(undefined)} />}
    </Section>
  );
}

function VatRateDialog({ saved, onClose }: { saved: VatRate; onClose: () => void }) {
  const { t } = useLingui();
  const { countries } = useVocabulary();
  const [send] = useMutation(VatRateSaveDocument, refreshSettings);
  const form = useForm(vatRateRules, { country: saved.country, rate: saved.rate });
  const country = saved.country && countries.name(saved.country);
  const usual = saved.builtInRate === null ? '' : formatRate(saved.builtInRate);

  const save = form.submit(async (variables) => {
    await send({ variables });
    toast('success', t`Your changes are saved.`);
    onClose();
  });

  return (
    <FormDialog
      title={country ? t`VAT rate: ${country}` : t`Add a country`}
      form={form}
      action={t`Save`}
      onSubmit={save}
      onClose={onClose}
    >
      {!country && (
        <Field form={form} name="country">
          {(field) => <CountryField {...field} label={t`Country`} />}
        </Field>
      )}
      <Field form={form} name="rate">
        {({ value = null, ...field }) => (
          <RateField
            {...field}
            value={value}
            label={t`VAT rate`}
            description={
              usual
                ? t`Leave it empty for Parley’s own rate, which is ${usual}.`
                : t`Outside the EU, it applies only when supplier and customer share the country. Left empty, there is no VAT.`
            }
          />
        )}
      </Field>
    </FormDialog>
  );
}
