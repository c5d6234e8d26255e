import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Link, Page, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { PasswordChangeConfirmDocument } from './confirm-password-page.gen';
import { ConfirmationCard } from './confirmation-card';
import { LinkUsed } from './link-used';
import { MailedLink } from './mailed-link';

export function ConfirmPasswordPage({ token }: { token?: string }) {
  const { t } = useLingui();
  const [confirm, { data }] = useMutation(PasswordChangeConfirmDocument);

  if (data) {
    return (
      <LinkUsed title={t`Your password is changed`}>
        <Trans>Use the new one from now on. You are signed out of every other browser.</Trans>
      </LinkUsed>
    );
  }
  return (
    <MailedLink token={token} purpose="PASSWORD_CHANGE">
      {({ token, email, redeem }) => (
        <Page title={t`Confirm your new password`}>
          <ConfirmationCard
            action={t`Confirm the change`}
            onConfirm={() => redeem(confirm({ variables: { token } }))}
          >
            <Text as="p">
              <Trans>
                The password that you chose for <Text weight="strong">{email}</Text> will take
                effect, and you will be signed out of every other browser.
              </Trans>
            </Text>
            <Text as="p" tone="neutral">
              <Trans>
                If you did not choose one, someone knows your password:{' '}
                <Link href={paths.forgotPassword}>reset it instead</Link>.
              </Trans>
            </Text>
          </ConfirmationCard>
        </Page>
      )}
    </MailedLink>
  );
}
