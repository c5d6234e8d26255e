import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { passwordResetRules } from '@parley/schema';
import { Page, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { takeWantedPath } from '../check-mail/wanted-path';
import { Field } from '../forms/field';
import { FormCard } from '../forms/form-card';
import { useForm } from '../forms/use-form';
import { LinkUsed } from '../links/link-used';
import { MailedLink, type OpenLink } from '../links/mailed-link';
import { passwordLimits } from '../settable-limits';
import { NewPasswordField } from '../sign-up/account-fields';
import { PasswordResetDocument } from './reset-password-page.gen';

export function ResetPasswordPage({ token }: { token?: string }) {
  const { t } = useLingui();
  const [destination, setDestination] = useState<string>();

  if (destination) {
    return (
      <LinkUsed title={t`Your password is changed`} next={destination}>
        <Trans>Sign in with the new one.</Trans>
      </LinkUsed>
    );
  }
  return (
    <MailedLink token={token} purpose="PASSWORD_RESET">
      {(link) => <NewPassword link={link} onDone={() => setDestination(takeWantedPath())} />}
    </MailedLink>
  );
}

function NewPassword({ link, onDone }: { link: OpenLink; onDone: () => void }) {
  const { t } = useLingui();
  const { token, email, redeem } = link;
  const [reset] = useMutation(PasswordResetDocument);
  const form = useForm(passwordResetRules(passwordLimits), { password: '' });

  const send = form.submit(async ({ password }) => {
    await redeem(reset({ variables: { token, password } }));
    onDone();
  });

  return (
    <Page title={t`Choose a new password`} summary={email}>
      <FormCard
        label={t`Choose a new password`}
        form={form}
        action={t`Change my password`}
        onSubmit={send}
      >
        <Field form={form} name="password">
          {(field) => (
            <NewPasswordField {...field} label={t`New password`} personalWords={[email]} />
          )}
        </Field>
        <Text as="p" tone="neutral">
          <Trans>
            This signs you out everywhere and revokes your API keys and VPN configurations.
          </Trans>
        </Text>
      </FormCard>
    </Page>
  );
}
