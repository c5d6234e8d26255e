import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, ButtonLink, EmptyState, LiveRegion, Page, Text } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { failureOf } from '../errors/failure';
import { paths } from '../paths';
import { withNext } from '../session/local-path';
import { signOut } from '../session/sign-out';
import { EmailChangeConfirmDocument } from './confirm-email-page.gen';
import { ConfirmationCard } from './confirmation-card';
import { LinkUsed } from './link-used';
import { MailedLink } from './mailed-link';
import { useSignedInUsername } from './use-signed-in-username';

export function ConfirmEmailPage({ token }: { token?: string }) {
  const { t } = useLingui();
  const username = useSignedInUsername();
  const [confirm, { data, error }] = useMutation(EmailChangeConfirmDocument);
  const { code } = failureOf(error);

  if (data) {
    return (
      <LinkUsed title={t`Your address is changed`}>
        <Trans>Parley’s mail goes to it from now on, and you can sign in with it.</Trans>
      </LinkUsed>
    );
  }
  if (code === 'FORBIDDEN') {
    return (
      <SignInFirst action={<Button onPress={signOut}>{t`Use another account`}</Button>}>
        <Trans>
          Another account asked for this change. Sign in to it, then open the link again.
        </Trans>
      </SignInFirst>
    );
  }
  return (
    <MailedLink token={token} purpose="EMAIL_CHANGE">
      {({ token, email, redeem }) =>
        username === null || code === 'UNAUTHENTICATED' ? (
          <SignInFirst
            action={
              <ButtonLink
                href={withNext(paths.signIn, paths.confirmEmail(token))}
                variant="primary"
              >
                <Trans>Sign in</Trans>
              </ButtonLink>
            }
          >
            <Trans>Use your username or your old address. You will be brought back here.</Trans>
          </SignInFirst>
        ) : (
          <Page title={t`Confirm your new address`}>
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
          </Page>
        )
      }
    </MailedLink>
  );
}

/** The link alone is not enough, or a mistyped address would hand the account to a stranger. */
function SignInFirst({ action, children }: { action: ReactNode; children: ReactNode }) {
  const { t } = useLingui();
  return (
    <LiveRegion role="alert">
      <EmptyState isPage icon="lock" title={t`Sign in to confirm this address`} action={action}>
        {children}
      </EmptyState>
    </LiveRegion>
  );
}
