import { useLingui } from '@lingui/react/macro';
import { checklistTemplateRules, type ChecklistTemplateDetails as Details } from '@parley/schema';
import { MarkdownEditor, TextArea, TextField } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';

interface Props {
  title: string;
  values: Details;
  onSave: (details: Details) => Promise<unknown>;
  onClose: () => void;
}

export function TemplateDialog({ title, values, onSave, onClose }: Props) {
  const { t } = useLingui();
  const form = useForm(checklistTemplateRules, values);
  const save = form.submit((details) => onSave(details).then(onClose));

  return (
    <FormDialog
      title={title}
      form={form}
      action={t`Save`}
      size="wide"
      onSubmit={save}
      onClose={onClose}
    >
      <Field form={form} name="title">
        {(field) => <TextField {...field} label={t`Title`} autoComplete="off" />}
      </Field>
      <Field form={form} name="description">
        {(field) => <MarkdownEditor {...field} label={t`Description (optional)`} size="small" />}
      </Field>
      <Field form={form} name="outline">
        {(field) => (
          <TextArea
            {...field}
            label={t`Tasks`}
            description={t`One on each line. A line with indented lines below it is a section. Checklists that have started stay as they are.`}
            isCode
          />
        )}
      </Field>
    </FormDialog>
  );
}
