import { Trans, useLingui } from '@lingui/react/macro';
import type { Rules } from '@parley/schema';
import { Button, Card, Form, toast } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import type { DefaultValues, FieldValues } from 'react-hook-form';
import { LeaveGuard } from './leave-guard';
import { useForm } from './use-form';

interface Props<Values extends FieldValues> {
  label: string;
  rules: Rules<Values, Values>;
  saved: NoInfer<DefaultValues<Values>>;
  onSave: (values: Values) => Promise<unknown>;
  children: (form: ReturnType<typeof useForm<Values, Values>>) => ReactNode;
}

/** A form of settings, which stays on screen once it is saved. */
export function SectionForm<Values extends FieldValues>(props: Props<Values>) {
  const { label, rules, saved, onSave, children } = props;
  const { t } = useLingui();
  const form = useForm(rules, saved);

  const save = form.submit(async (values) => {
    await onSave(values);
    form.reset(values);
    toast('success', t`Your changes are saved.`);
  });

  const button = (
    <Button type="submit" variant="primary" isPending={form.isSubmitting}>
      <Trans>Save</Trans>
    </Button>
  );

  return (
    <Card padding="roomy">
      <Form label={label} onSubmit={save} error={form.error} actions={button}>
        {children(form)}
      </Form>
      {form.isDirty && <LeaveGuard />}
    </Card>
  );
}
