import { useLingui } from '@lingui/react/macro';
import { isOnNetwork, monitoredTargets, targetListOf, type AssetDetails } from '@parley/schema';
import { Grid, MarkdownEditor, Select, TextField } from '@parley/ui-kit';
import { useWatch, type Control } from 'react-hook-form';
import { Field } from '../../forms/field';
import { assetOptions } from '../asset-options';
import { TargetsField } from './targets-field';

const examples = {
  addresses: 'https://shop.example.com, *.example.com, 192.0.2.0/24',
  names: 'com.example.shop',
  perimeters: 'shop.example.com, 192.0.2.0/24',
};

/** The fields of a form made with `assetRules`, for a page or a dialog. */
export function AssetFields({ form }: { form: { control: Control<AssetDetails> } }) {
  const { t } = useLingui();
  const options = assetOptions();
  const type = useWatch({ control: form.control, name: 'type' });

  return (
    <>
      <Field form={form} name="title" messages={{ REQUIRED: t`Give the asset a title.` }}>
        {(field) => <TextField {...field} label={t`Title`} autoComplete="off" />}
      </Field>
      <Grid cells="medium">
        <Field form={form} name="type">
          {(field) => <Select {...field} label={t`Type`} options={options.types} />}
        </Field>
        <Field form={form} name="environment">
          {(field) => <Select {...field} label={t`Environment`} options={options.environments} />}
        </Field>
        <Field form={form} name="criticality">
          {(field) => <Select {...field} label={t`Criticality`} options={options.criticalities} />}
        </Field>
      </Grid>
      <Field form={form} name="description">
        {(field) => (
          <MarkdownEditor
            {...field}
            label={t`Description (optional)`}
            placeholder={t`What is it for, and what data does it hold?`}
            size="small"
          />
        )}
      </Field>
      <Field form={form} name="targets">
        {(field) => (
          <TargetsField
            {...field}
            list={targetListOf(type)}
            label={t`Targets`}
            placeholder={isOnNetwork(type) ? examples.addresses : examples.names}
            description={
              isOnNetwork(type)
                ? t`URLs, domains, wildcard domains, IP addresses or ranges. Paste a list, or press Enter after each.`
                : t`Store ids, URLs or names, one on each line. Paste a list, or press Enter after each.`
            }
          />
        )}
      </Field>
      <Field form={form} name="monitoringPerimeters">
        {(field) => (
          <TargetsField
            {...field}
            list={monitoredTargets}
            label={t`Monitoring perimeters (optional)`}
            placeholder={examples.perimeters}
            description={t`The hosts and ranges on which testing may be monitored, without a path.`}
          />
        )}
      </Field>
    </>
  );
}
