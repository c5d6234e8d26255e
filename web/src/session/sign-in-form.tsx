import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Card, Form, Link, PasswordField, TextField } from '@parley/ui-kit';
import { lazy, Suspense, type ReactNode } from 'react';
import { Field } from '../forms/field';
import { paths } from '../paths';
import { withNext } from './local-path';
import { useSignIn } from './use-sign-in';

const DemoAccounts = lazy(() => import('../demo/demo-accounts'));

interface Props {
  /** A path on this site, to load once signed in. */
  destination: string;
  demo: { usernames: string[]; password: string } | null | undefined;
  /** The other ways in. They may load late, as they come below the form. */
  children: ReactNode;
}

export function SignInForm({ destination, demo, children }: Props) {
  const { t } = useLingui();
  // A full load, so that no cached data or open socket outlives a change of user.
  const { form, send, codeStep } = useSignIn('', () => location.replace(destination));

  if (codeStep) return <Card padding="roomy">{codeStep}</Card>;
  return (
    <>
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
            {(field) => (
              <PasswordField
                {...field}
                label={t`Password`}
                purpose="current"
                description={
                  <Link href={withNext(paths.forgotPassword, destination)}>
                    <Trans>Forgot your password?</Trans>
                  </Link>
                }
              />
            )}
          </Field>
        </Form>
      </Card>
      <Suspense>
        {children}
        {demo && (
          <DemoAccounts
            usernames={demo.usernames}
            onChoose={(login) => {
              form.reset({ login, password: demo.password });
              send();
            }}
          />
        )}
      </Suspense>
    </>
  );
}
