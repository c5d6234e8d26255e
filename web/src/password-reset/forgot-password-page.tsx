import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Link, Page, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { AddressForm } from '../check-mail/address-form';
import { CheckMailPage } from '../check-mail/check-mail-page';
import { keepWantedPath } from '../check-mail/wanted-path';
import { paths } from '../paths';
import { withNext } from '../session/local-path';
import { PasswordResetRequestDocument } from './forgot-password-page.gen';

export function ForgotPasswordPage({ next }: { next?: string }) {
  const { t, i18n } = useLingui();
  const [request] = useMutation(PasswordResetRequestDocument);
  const [{ email, isSent }, setProgress] = useState({ email: '', isSent: false });

  async function send(address: string) {
    await request({ variables: { email: address, locale: i18n.locale } });
    keepWantedPath(next);
    setProgress({ email: address, isSent: true });
  }

  if (isSent) {
    return (
      <CheckMailPage
        email={email}
        next={next}
        onResend={() => send(email)}
        onCorrect={() => setProgress({ email, isSent: false })}
      >
        <Trans>If this address has an account, it will get a link to choose a new password:</Trans>
      </CheckMailPage>
    );
  }
  return (
    <Page
      title={t`Reset your password`}
      summary={t`Give your account’s address, and you will get a link to choose a new password.`}
    >
      <AddressForm label={t`Reset your password`} email={email} onSend={send} />
      <Text as="p">
        <Link href={withNext(paths.signIn, next)}>
          <Trans>Back to sign-in</Trans>
        </Link>
      </Text>
    </Page>
  );
}
