import { Trans, useLingui } from '@lingui/react/macro';
import { profileReasonRules } from '@parley/schema';
import { Button, Dialog, Form, Text, TextArea, toast } from '@parley/ui-kit';
import { Field } from '../forms/field';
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

  const actions = (
    <>
      <Button onPress={onClose}>
        <Trans>Cancel</Trans>
      </Button>
      <Button type="submit" variant={confirmation.variant} isPending={form.isSubmitting}>
        {confirmation.label}
      </Button>
    </>
  );

  return (
    <Dialog title={title} onClose={onClose}>
      <Form label={title} onSubmit={confirm} error={form.error} actions={actions}>
        <Text as="p" tone="neutral">
          {consequence}
        </Text>
        <Field form={form} name="reason">
          {(field) => <TextArea {...field} label={fieldLabel ?? t`Reason`} />}
        </Field>
      </Form>
    </Dialog>
  );
}
