import { Trans, useLingui } from '@lingui/react/macro';
import { accountConfirmationRules } from '@parley/schema';
import { Description, DescriptionList, Link, Page, PasswordField, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { failureOf } from '../errors/failure';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
import { useForm } from '../forms/use-form';
import type { OpenLink } from '../links/mailed-link';
import { UsernameField } from './account-fields';
import { SessionWarning } from './session-warning';

interface Props {
  link: OpenLink;
  /** What its button says. */
  action: string;
  /** Where someone who has lost the password starts again. */
  signUpHref: string;
  confirm: (variables: {
    token: string;
    password: string;
    username: string | null;
  }) => Promise<unknown>;
  onConfirmed: () => void;
}

/** Asks for the password that was chosen at sign-up, and for another username if it must. */
export function AccountConfirmation({ link, action, signUpHref, confirm, onConfirmed }: Props) {
  const { t } = useLingui();
  const { token, email, organizationName, redeem } = link;
  const [needsUsername, setNeedsUsername] = useState(false);
  const form = useForm(accountConfirmationRules, { password: '', username: '' });

  const send = form.submit(async ({ password, username }) => {
    try {
      await redeem(confirm({ token, password, username: username || null }));
    } catch (error) {
      if (failureOf(error).fields.some(({ path }) => path === 'username')) setNeedsUsername(true);
      throw error;
    }
    onConfirmed();
  });

  return (
    <Page title={t`Confirm your account`}>
      <SessionWarning />
      <FormCard label={t`Confirm your account`} form={form} action={action} onSubmit={send}>
        <DescriptionList>
          {organizationName && <Description term={t`Organization`}>{organizationName}</Description>}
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
                  <Link href={signUpHref}>sign up again</Link>.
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
