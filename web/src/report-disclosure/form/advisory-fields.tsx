import { useLingui } from '@lingui/react/macro';
import { ecosystems } from '@parley/schema';
import { Card, Grid, Select, Text, TextField } from '@parley/ui-kit';
import { Field } from '../../forms/field';
import { noRegistry, type ProposalFormState } from './proposal-values';
import { RangesField } from './ranges-field';

export function AdvisoryFields({ form }: { form: ProposalFormState }) {
  const { t } = useLingui();
  const registries = [
    { value: noRegistry, label: t`Not a package` },
    ...ecosystems.map((value) => ({ value, label: value })),
  ];

  return (
    <Card title={t`Advisory (optional)`} padding="roomy">
      <Text as="p" tone="neutral">
        {t`For software that others install. Scanners read these in the OSV and CSAF downloads.`}
      </Text>
      <Grid cells="third">
        <Field form={form} name="cveId">
          {(field) => <TextField {...field} label={t`CVE id`} isCode />}
        </Field>
        <Field
          form={form}
          name="product"
          messages={{ REQUIRED: t`Name the product that the registry or versions are about.` }}
        >
          {(field) => <TextField {...field} label={t`Product or package`} />}
        </Field>
        <Field form={form} name="ecosystem">
          {(field) => <Select<string> {...field} label={t`Registry`} options={registries} />}
        </Field>
      </Grid>
      <Field form={form} name="ranges">
        {(field) => <RangesField {...field} />}
      </Field>
    </Card>
  );
}
