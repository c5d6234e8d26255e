import { useLingui } from '@lingui/react/macro';
import { reportViewRules } from '@parley/schema';
import { Checkbox, TextField, toast } from '@parley/ui-kit';
import * as z from 'zod/mini';
import type { ReportViewInput } from '../../api/schema.gen';
import { Field } from '../../forms/field';
import { FormDialog } from '../../forms/form-dialog';
import { useForm } from '../../forms/use-form';
import { useViewer } from '../../session/viewer';

interface Props {
  title: string;
  view: ReportViewInput;
  onSave: (view: ReportViewInput) => Promise<unknown>;
  onClose: () => void;
}

const rules = z.omit(reportViewRules, { query: true });

export function ViewDialog({ title, view: { name, isShared, query }, onSave, onClose }: Props) {
  const { t } = useLingui();
  const mayShare = useViewer().organization?.viewerActions.includes('MANAGE_TRIAGE');
  const form = useForm(rules, { name, isShared });
  const save = form.submit(async (values) => {
    await onSave({ ...values, query });
    toast('success', t`View saved.`);
    onClose();
  });

  return (
    <FormDialog title={title} form={form} action={t`Save`} onSubmit={save} onClose={onClose}>
      <Field form={form} name="name">
        {(field) => <TextField {...field} label={t`Name`} autoFocus autoComplete="off" />}
      </Field>
      {mayShare && (
        <Field form={form} name="isShared">
          {(field) => (
            <Checkbox
              {...field}
              label={t`Share it with every member`}
              description={t`Each member sees only the reports that they may.`}
            />
          )}
        </Field>
      )}
    </FormDialog>
  );
}
