import { useLingui } from '@lingui/react/macro';
import { programLanguages } from '@parley/schema';
import { MultiSelect, TextField } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { fieldNames } from '../programs/field-names';
import { useVocabulary } from '../researchers/use-vocabulary';
import type { Editing } from './editing';
import { LogoField } from './logo-field';
import { ProseField } from './prose-field';

export function PresentationStep(editing: Editing) {
  const { t } = useLingui();
  const { languages } = useVocabulary();
  const { form, program } = editing;

  return (
    <>
      <Field form={form} name="name">
        {(field) => <TextField {...field} label={t(fieldNames.name)} autoComplete="off" />}
      </Field>
      <LogoField {...editing} />
      <ProseField
        form={form}
        name="description"
        description={
          program.type === 'VDP'
            ? t`It is public.`
            : t`Researchers read it before they accept, so leave addresses for the next step.`
        }
      />
      <ProseField
        form={form}
        name="mission"
        description={t`What you most want researchers to try.`}
      />
      <Field form={form} name="languages">
        {(field) => (
          <MultiSelect
            {...field}
            label={t(fieldNames.languages)}
            description={t`Those that your team reads.`}
            options={programLanguages.map((value) => ({ value, label: languages.name(value) }))}
          />
        )}
      </Field>
    </>
  );
}
