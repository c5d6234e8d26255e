import { useMutation } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { intakeLimitRules, type IntakeLimits } from '@parley/schema';
import { Grid, NumberField, Text } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { SectionForm } from '../forms/section-form';
import { useProgram } from '../program-pages/use-program';
import { ProgramSetIntakeLimitsDocument } from './limits-form.gen';

export function LimitsForm({ saved }: { saved: IntakeLimits }) {
  const { t } = useLingui();
  const { id: programId } = useProgram();
  const [save] = useMutation(ProgramSetIntakeLimitsDocument);

  return (
    <SectionForm
      label={t`Intake limits`}
      rules={intakeLimitRules}
      saved={saved}
      onSave={(input) => save({ variables: { programId, input } })}
    >
      {(form) => (
        <>
          <Text as="p" tone="neutral">
            {t`How many reports one researcher may have in review at a time. A verdict or a withdrawal frees a place. Leave one empty for no limit.`}
          </Text>
          <Grid>
            <Field form={form} name="openReports">
              {(field) => (
                <NumberField
                  {...field}
                  value={field.value ?? null}
                  label={t`For every researcher`}
                />
              )}
            </Field>
            <Field form={form} name="openReportsWithoutValid">
              {(field) => (
                <NumberField
                  {...field}
                  value={field.value ?? null}
                  label={t`For those without a valid report`}
                  description={t`A lower limit, until any program accepts one of theirs.`}
                />
              )}
            </Field>
          </Grid>
        </>
      )}
    </SectionForm>
  );
}
