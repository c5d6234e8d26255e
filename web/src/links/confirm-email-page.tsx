import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { ButtonLink, Card, Page, Stack, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { withNext } from '../session/local-path';
import { EmailChangeConfirmDocument } from './confirm-email-page.gen';
import { ConfirmationCard } from './confirmation-card';
import { LinkUsed } from './link-used';
import { MailedLink } from './mailed-link';
import { useSignedInUsername } from './use-signed-in-username';

export function ConfirmEmailPage({ token }: { token?: string }) {
  const { t } = useLingui();
  const username = useSignedInUsername();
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
          {username === null ? (
            <SignInFirst />
          ) : (
            <ConfirmationCard
              action={t`Use this address`}
              onConfirm={() => redeem(confirm({ variables: { token } }))}
            >
              <Text as="p">
                <Trans>
                  Your account will use <Text weight="strong">{email}</Text>. Its old address will
                  be told of the change.
                </Trans>
              </Text>
            </ConfirmationCard>
          )}
        </Page>
      )}
    </MailedLink>
  );
}

function SignInFirst() {
  return (
    <Card padding="roomy">
      <Stack>
        <Text as="p">
          <Trans>
            Sign in with your username or your old address, and you will come back here.
          </Trans>
        </Text>
        <ButtonLink variant="primary" href={withNext(paths.signIn, location.pathname)}>
          <Trans>Sign in</Trans>
        </ButtonLink>
      </Stack>
    </Card>
  );
}
