import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { signInRules } from '@parley/schema';
import { Button, Dialog, Form, PasswordField, Text } from '@parley/ui-kit';
import { sessionRestored } from '../api/connection';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { SignInDocument } from './sign-in-page.gen';

interface Props {
  username: string;
  onClose: () => void;
}

export default function SessionExpiredDialog({ username, onClose }: Props) {
  const { t } = useLingui();
  const [signIn] = useMutation(SignInDocument);
  const form = useForm(signInRules, { login: username, password: '' });

  const send = form.submit(async (input) => {
    await signIn({ variables: { input } });
    sessionRestored.next();
  });

  return (
    <Dialog title={t`Your session has expired`} onClose={onClose}>
      <Form
        label={t`Sign in`}
        onSubmit={send}
        error={form.error}
        actions={
          <>
            <Button onPress={() => location.reload()}>
              <Trans>Use another account</Trans>
            </Button>
            <Button type="submit" variant="primary" isPending={form.isSubmitting}>
              <Trans>Sign in</Trans>
            </Button>
          </>
        }
      >
        <Text as="p" tone="neutral">
          <Trans>Sign in again as {username}. This page stays as you left it.</Trans>
        </Text>
        <Field form={form} name="password" messages={{ REQUIRED: t`Enter your password.` }}>
          {(field) => <PasswordField {...field} label={t`Password`} purpose="current" autoFocus />}
        </Field>
      </Form>
    </Dialog>
  );
}
