import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Page, Text } from '@parley/ui-kit';
import { EmailChangeConfirmDocument } from './confirm-email-page.gen';
import { ConfirmationCard } from './confirmation-card';
import { LinkUsed } from './link-used';
import { MailedLink } from './mailed-link';

export function ConfirmEmailPage({ token }: { token?: string }) {
  const { t } = useLingui();
  const [confirm, { data }] = useMutation(EmailChangeConfirmDocument);

  if (data) {
    return (
      <LinkUsed title={t`Your address is changed`}>
        <Trans>Parley’s mail goes to it from now on, and you can sign in with it.</Trans>
      </LinkUsed>
    );
  }
  return (
    <MailedLink token={token} purpose="EMAIL_CHANGE">
      {({ token, email, redeem }) => (
        <Page title={t`Confirm your new address`}>
          <ConfirmationCard
            action={t`Use this address`}
            onConfirm={() => redeem(confirm({ variables: { token } }))}
          >
            <Text as="p">
              <Trans>
                Your account will use <Text weight="strong">{email}</Text>. Its old address will be
                told of the change.
              </Trans>
            </Text>
          </ConfirmationCard>
        </Page>
      )}
    </MailedLink>
  );
}
