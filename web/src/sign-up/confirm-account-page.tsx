import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { accountConfirmationRules } from '@parley/schema';
import { Description, DescriptionList, Link, Page, PasswordField, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { takeWantedPath } from '../check-mail/wanted-path';
import { failureOf } from '../errors/failure';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
import { useForm } from '../forms/use-form';
import { MailedLink, type OpenLink } from '../links/mailed-link';
import { paths } from '../paths';
import { UsernameField } from './account-fields';
import { SessionWarning } from './session-warning';
import { AccountConfirmDocument } from './sign-up.gen';

export function ConfirmAccountPage({ token }: { token?: string }) {
  return (
    <MailedLink token={token} purpose="ORGANIZATION_SIGN_UP">
      {(link) => <Confirmation {...link} />}
    </MailedLink>
  );
}

function Confirmation({ token, email, organizationName, redeem }: OpenLink) {
  const { t } = useLingui();
  const [confirmAccount] = useMutation(AccountConfirmDocument);
  const [needsUsername, setNeedsUsername] = useState(false);
  const form = useForm(accountConfirmationRules, { password: '', username: '' });

  const send = form.submit(async ({ password, username }) => {
    try {
      await redeem(confirmAccount({ variables: { token, password, username: username || null } }));
    } catch (error) {
      if (failureOf(error).fields.some(({ path }) => path === 'username')) setNeedsUsername(true);
      throw error;
    }
    location.replace(takeWantedPath());
  });

  return (
    <Page title={t`Confirm your account`}>
      <SessionWarning />
      <FormCard
        label={t`Confirm your account`}
        form={form}
        action={t`Create the organization`}
        onSubmit={send}
      >
        <DescriptionList>
          <Description term={t`Organization`}>{organizationName}</Description>
          <Description term={t`E-mail address`}>{email}</Description>
        </DescriptionList>
        <Field form={form} name="password" messages={{ REQUIRED: t`Enter your password.` }}>
          {(field) => (
            <PasswordField
              {...field}
              label={t`Password`}
              description={
                <Trans>
                  The one that you chose when you signed up. If you have lost it,{' '}
                  <Link href={paths.signUpOrganization}>sign up again</Link>.
                </Trans>
              }
              purpose="current"
            />
          )}
        </Field>
        {needsUsername && (
          <Field
            form={form}
            name="username"
            messages={{
              USERNAME_TAKEN: t`Someone has taken your username since you signed up. Choose another.`,
            }}
          >
            {(field) => <UsernameField {...field} autoFocus />}
          </Field>
        )}
        <Text as="p" tone="neutral">
          <Trans>If you did not sign up yourself, close this page: nothing will be created.</Trans>
        </Text>
      </FormCard>
    </Page>
  );
}
