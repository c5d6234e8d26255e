import { Trans, useLingui } from '@lingui/react/macro';
import { passwordRules } from '@parley/schema';
import { Button, ButtonLink, Card, Form, Link, Page, PasswordField, Text } from '@parley/ui-kit';
import { useNavigate } from '@tanstack/react-router';
import { useState } from 'react';
import { Field } from '../forms/field';
import { useForm } from '../forms/use-form';
import { paths } from '../paths';
import { withNext } from '../session/local-path';
import type { CodeSource } from '../session/sign-in';
import CodeForm from '../sign-in-code/code-form';
import { prove, type Challenge } from './sign-on';

/** Asks for what the provider can't vouch for: the account's password, its second factor, or both. */
export function ChallengePage({ challenge, next }: { challenge: Challenge; next: string }) {
  const { t } = useLingui();
  const navigate = useNavigate();
  const { ticket, email, organizationName, source } = challenge;
  const form = useForm(passwordRules, { password: '' });
  const [codeStep, setCodeStep] = useState<{ source: CodeSource; password?: string } | undefined>(
    source && { source },
  );

  const signInPage = withNext(paths.signIn, next);
  const enter = () => location.replace(next);
  const send = form.submit(async ({ password }) => {
    const answer = await prove({ ticket, password });
    if (answer === 'SIGNED_IN') enter();
    else setCodeStep({ source: answer, password });
  });

  return (
    <Page
      title={source ? t`One more step` : t`Link your account`}
      summary={t`${organizationName} has recognised you as ${email}.`}
    >
      <Card padding="roomy">
        {codeStep ? (
          <CodeForm
            source={codeStep.source}
            attempt={(otp) => prove({ ticket, password: codeStep.password, otp })}
            onSignedIn={enter}
            onBack={() => (source ? void navigate({ href: signInPage }) : setCodeStep(undefined))}
          />
        ) : (
          <Form
            label={t`Link your account`}
            onSubmit={send}
            error={form.error}
            actions={
              <>
                <ButtonLink href={signInPage}>
                  <Trans>Cancel</Trans>
                </ButtonLink>
                <Button type="submit" variant="primary" isPending={form.isSubmitting}>
                  <Trans>Link and sign in</Trans>
                </Button>
              </>
            }
          >
            <Text as="p">
              <Trans>
                This address already has a Parley account. Give its password once, and single
                sign-on will open it from now on.
              </Trans>
            </Text>
            <Text as="p" tone="neutral">
              <Trans>
                Whoever runs the identity provider of {organizationName} could then open it too,
                with all its organizations, unless it has a second factor. You can remove the link
                in your settings.
              </Trans>
            </Text>
            <Field form={form} name="password" messages={{ REQUIRED: t`Enter your password.` }}>
              {(field) => (
                <PasswordField
                  {...field}
                  label={t`Parley password`}
                  purpose="current"
                  description={
                    <Link href={withNext(paths.forgotPassword, next)}>
                      <Trans>Forgot your password?</Trans>
                    </Link>
                  }
                  autoFocus
                />
              )}
            </Field>
          </Form>
        )}
      </Card>
    </Page>
  );
}
