import { useMutation, useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { labelRules } from '@parley/schema';
import { Button, CheckboxGroup, Inline, Text, TextField, type FieldProps } from '@parley/ui-kit';
import { useWatch } from 'react-hook-form';
import { Loaded } from '../../api/loaded';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { LabelCreateDocument, OrganizationLabelsDocument } from './labels-field.gen';

interface Props extends FieldProps<string[]> {
  organizationId: string;
}

/** Ticks some of an organization's labels. Typing narrows them, and Enter takes or creates the one named. */
export function LabelsField({ organizationId, ...field }: Props) {
  const { t } = useLingui();
  const result = useQuery(OrganizationLabelsDocument, { variables: { organizationId } });
  const [create] = useMutation(LabelCreateDocument, {
    refetchQueries: [OrganizationLabelsDocument],
    awaitRefetchQueries: true,
  });
  const form = useForm(labelRules, { name: '' });
  const typed = useWatch({ control: form.control, name: 'name' }).trim();
  const labels = result.data?.organization?.labels;
  const named = (name: string) => labels?.find((one) => keyOf(one.name) === keyOf(name));

  const take = form.submit(async ({ name }) => {
    const label =
      named(name) ?? (await create({ variables: { organizationId, name } })).data?.labelCreate;
    if (label) field.onChange([...new Set([...field.value, label.id])]);
    form.reset();
  });

  return (
    <Loaded result={result} value={labels} skeleton="lines">
      {(all) => {
        // What is ticked stays in view, since it is saved whatever the search.
        const options = all
          .filter(({ id, name }) => field.value.includes(id) || keyOf(name).includes(keyOf(typed)))
          .map(({ id, name }) => ({ value: id, label: name }));
        return (
          <>
            <Field form={form} name="name">
              {(search) => (
                <TextField
                  {...search}
                  label={t`Find or create a label`}
                  error={search.error ?? form.error}
                  autoComplete="off"
                  onKeyDown={(event) => {
                    if (event.key === 'Enter' && typed && !event.nativeEvent.isComposing)
                      take(event);
                    else event.continuePropagation();
                  }}
                />
              )}
            </Field>
            {typed && !named(typed) && (
              <Inline>
                <Button icon="add" isPending={form.isSubmitting} onPress={() => take()}>
                  {t`Create “${typed}”`}
                </Button>
              </Inline>
            )}
            {options.length > 0 && <CheckboxGroup {...field} options={options} />}
            {all.length === 0 && !typed && (
              <Text tone="neutral">{t`There are no labels yet. Type a name to create the first.`}</Text>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

const keyOf = (name: string) => name.normalize().toLowerCase();
