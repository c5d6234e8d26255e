import { useMutation, useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { emailRules } from '@parley/schema';
import { Button, Card, Form, Text, TextField } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../../api/loaded';
import { Field } from '../../forms/field';
import { useForm } from '../../forms/use-form';
import { ManagedAddress } from '../../organization-sign-on/managed-address';
import { CredentialsPage } from '../credentials-page';
import { LinkSent } from '../link-sent';
import { EmailChangeRequestDocument, EmailPageDocument } from './email-page.gen';

export function EmailPage() {
  const { t } = useLingui();
  const result = useQuery(EmailPageDocument);

  return (
    <CredentialsPage
      title={t`E-mail address`}
      summary={t`Parley writes to you there, and you can sign in with it.`}
    >
      <Loaded result={result} value={result.data?.viewer} skeleton="lines">
        {({ email, managedBy }) => (
          <>
            <Card title={t`Current address`} padding="roomy">
              <Text>{email}</Text>
            </Card>
            <Card title={t`Change your address`} padding="roomy">
              {managedBy ? <ManagedAddress managedBy={managedBy} /> : <EmailForm />}
            </Card>
          </>
        )}
      </Loaded>
    </CredentialsPage>
  );
}

function EmailForm() {
  const { t } = useLingui();
  const [request] = useMutation(EmailChangeRequestDocument);
  const form = useForm(emailRules, { email: '' });
  const [sentTo, setSentTo] = useState<string>();

  const send = form.submit(async (variables) => {
    setSentTo(undefined);
    await request({ variables });
    setSentTo(variables.email);
  });

  return (
    <Form
      label={t`Change your address`}
      onSubmit={send}
      error={form.error}
      actions={
        <Button type="submit" variant="primary" isPending={form.isSubmitting}>
          <Trans>Send the link</Trans>
        </Button>
      }
    >
      <Field form={form} name="email" messages={{ UNCHANGED: t`This is already your address.` }}>
        {(field) => (
          <TextField
            {...field}
            label={t`New address`}
            description={t`We mail it a link, to check that it is yours.`}
            type="email"
            autoComplete="email"
          />
        )}
      </Field>
      {sentTo && (
        <LinkSent email={sentTo}>
          <Trans>Your address changes once you open it.</Trans>
        </LinkSent>
      )}
    </Form>
  );
}
