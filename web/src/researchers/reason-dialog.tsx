import { useLingui } from '@lingui/react/macro';
import { profileReasonRules } from '@parley/schema';
import { Text, TextArea, toast } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { FormDialog } from '../forms/form-dialog';
import { useForm } from '../forms/use-form';

interface Props {
  title: string;
  consequence: string;
  fieldLabel?: string;
  confirmation: { label: string; variant: 'primary' | 'danger'; done: string };
  onConfirm: (reason: string) => Promise<unknown>;
  onClose: () => void;
}

/** Confirms an action that needs a written explanation. */
export function ReasonDialog(props: Props) {
  const { title, consequence, fieldLabel, confirmation, onConfirm, onClose } = props;
  const { t } = useLingui();
  const form = useForm(profileReasonRules, { reason: '' });

  const confirm = form.submit(async ({ reason }) => {
    await onConfirm(reason);
    toast('success', confirmation.done);
    onClose();
  });

  return (
    <FormDialog
      title={title}
      form={form}
      action={confirmation.label}
      variant={confirmation.variant}
      onSubmit={confirm}
      onClose={onClose}
    >
      <Text as="p" tone="neutral">
        {consequence}
      </Text>
      <Field form={form} name="reason">
        {(field) => <TextArea {...field} label={fieldLabel ?? t`Reason`} />}
      </Field>
    </FormDialog>
  );
}
