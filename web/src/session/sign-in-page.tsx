import { useMutation, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { signInRules } from '@parley/schema';
import { Button, Card, Form, Page, PasswordField, TextField } from '@parley/ui-kit';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { DemoAccounts } from './demo-accounts';
import { localPath } from './local-path';
import { SignInDocument, SignInPageDocument } from './sign-in-page.gen';

export function SignInPage({ next }: { next: string | undefined }) {
  const { t } = useLingui();
  const demo = useQuery(SignInPageDocument).data?.demo;
  const [signIn] = useMutation(SignInDocument);
  const form = useForm(signInRules, { login: '', password: '' });

  const send = form.submit(async (input) => {
    await signIn({ variables: { input } });
    // A full load, so that no cached data or open socket outlives a change of user.
    location.replace(localPath(next));
  });

  return (
    <Page
      title={t`Sign in to Parley`}
      summary={t`Report vulnerabilities, review them and pay rewards.`}
    >
      <Card padding="roomy">
        <Form
          label={t`Sign in`}
          onSubmit={send}
          error={form.error}
          actions={
            <Button type="submit" variant="primary" isPending={form.isSubmitting}>
              <Trans>Sign in</Trans>
            </Button>
          }
        >
          <Field
            form={form}
            name="login"
            messages={{ REQUIRED: t`Enter your username or e-mail address.` }}
          >
            {(field) => (
              <TextField {...field} label={t`Username or e-mail address`} autoComplete="username" />
            )}
          </Field>
          <Field form={form} name="password" messages={{ REQUIRED: t`Enter your password.` }}>
            {(field) => <PasswordField {...field} label={t`Password`} purpose="current" />}
          </Field>
        </Form>
      </Card>
      {demo && (
        <DemoAccounts
          usernames={demo.usernames}
          onChoose={(login) => {
            form.reset({ login, password: demo.password });
            send();
          }}
        />
      )}
    </Page>
  );
}
