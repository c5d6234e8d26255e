import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { limits, signInRules } from '@parley/schema';
import { Button, Dialog, Form, PasswordField, Text } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { useViewer } from '../session/viewer';
import { PasswordConfirmDocument } from './password-dialog.gen';

interface Props {
  onAnswer: (isConfirmed: boolean) => void;
}

const minutes = limits.passwordConfirmationMinutes;

export default function PasswordDialog({ onAnswer }: Props) {
  const { t } = useLingui();
  const [confirm] = useMutation(PasswordConfirmDocument);
  const form = useForm(signInRules, { login: useViewer().username, password: '' });

  const send = form.submit(async ({ password }) => {
    await confirm({ variables: { password } });
    onAnswer(true);
  });

  return (
    <Dialog title={t`Confirm your password`} onClose={() => onAnswer(false)}>
      <Form
        label={t`Confirm your password`}
        onSubmit={send}
        error={form.error}
        actions={
          <>
            <Button onPress={() => onAnswer(false)}>
              <Trans>Cancel</Trans>
            </Button>
            <Button type="submit" variant="primary" isPending={form.isSubmitting}>
              <Trans>Confirm</Trans>
            </Button>
          </>
        }
      >
        <Text as="p" tone="neutral">
          <Trans>
            This action is sensitive. You will not be asked again for {minutes} minutes.
          </Trans>
        </Text>
        <Field form={form} name="password" messages={{ REQUIRED: t`Enter your password.` }}>
          {(field) => <PasswordField {...field} label={t`Password`} purpose="current" autoFocus />}
        </Field>
      </Form>
    </Dialog>
  );
}
