import { useMutation, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { passwordChangeRules } from '@parley/schema';
import { Button, Card, Form, PasswordField } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../../api/loaded';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { LinksCard } from '../../organization-sign-on/links-card';
import { OwnPasswordCard } from '../../organization-sign-on/own-password-card';
import { passwordLimits } from '../../settable-limits';
import { NewPasswordField } from '../../sign-up/account-fields';
import { CredentialsPage } from '../credentials-page';
import { LinkSent } from '../link-sent';
import {
  PasswordChangeRequestDocument,
  PasswordPageDocument,
  type PasswordPageQuery,
} from './password-page.gen';

export function PasswordPage() {
  const { t } = useLingui();
  const result = useQuery(PasswordPageDocument);

  return (
    <CredentialsPage
      title={t`Password`}
      summary={t`A new password takes effect once you confirm it by e-mail.`}
    >
      <Loaded result={result} value={result.data?.viewer} skeleton="lines">
        {(viewer) =>
          viewer.managedBy && viewer.email ? (
            <OwnPasswordCard managedBy={viewer.managedBy} email={viewer.email} />
          ) : (
            <>
              <Card title={t`Change your password`} padding="roomy">
                <PasswordForm {...viewer} />
              </Card>
              <LinksCard user={viewer} />
            </>
          )
        }
      </Loaded>
    </CredentialsPage>
  );
}

type Account = NonNullable<PasswordPageQuery['viewer']>;

function PasswordForm({ username, email, firstName, lastName }: Account) {
  const { t } = useLingui();
  const [request] = useMutation(PasswordChangeRequestDocument);
  const form = useForm(passwordChangeRules(passwordLimits), {
    currentPassword: '',
    newPassword: '',
  });
  const [isSent, setSent] = useState(false);

  const send = form.submit(async (input) => {
    setSent(false);
    await request({ variables: { input } });
    form.reset();
    setSent(true);
  });

  return (
    <Form
      label={t`Change your password`}
      onSubmit={send}
      error={form.error}
      actions={
        <Button type="submit" variant="primary" isPending={form.isSubmitting}>
          <Trans>Send the link</Trans>
        </Button>
      }
    >
      <Field form={form} name="currentPassword" messages={{ REQUIRED: t`Enter your password.` }}>
        {(field) => <PasswordField {...field} label={t`Current password`} purpose="current" />}
      </Field>
      <Field form={form} name="newPassword">
        {(field) => (
          <NewPasswordField
            {...field}
            label={t`New password`}
            personalWords={[username, email, firstName, lastName]}
          />
        )}
      </Field>
      {isSent && email && (
        <LinkSent email={email}>
          <Trans>
            Once you open it, your password changes and your other browsers are signed out.
          </Trans>
        </LinkSent>
      )}
    </Form>
  );
}
