import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Card, Inline, Text } from '@parley/ui-kit';
import { toastFailure } from '../errors/toast-failure';
import { LinkSent } from '../security/link-sent';
import { OwnPasswordRequestDocument } from './own-password-card.gen';

/** For an account that an organization's provider created. */
export function OwnPasswordCard({ managedBy, email }: { managedBy: string; email: string }) {
  const { t } = useLingui();
  const [request, { data, loading }] = useMutation(OwnPasswordRequestDocument);

  return (
    <Card title={t`You have no password`} padding="roomy">
      <Text as="p">
        <Trans>
          You sign in with the single sign-on of {managedBy}. Choose a password if you want to sign
          in without it, change your address or join another organization.
        </Trans>
      </Text>
      {data && (
        <LinkSent email={email}>
          <Trans>Choosing a password signs you out everywhere, and revokes your API keys.</Trans>
        </LinkSent>
      )}
      <Inline justify="end">
        <Button
          variant="primary"
          isPending={loading}
          onPress={() => void request({ variables: { email } }).catch(toastFailure)}
        >
          <Trans>Send the link</Trans>
        </Button>
      </Inline>
    </Card>
  );
}
