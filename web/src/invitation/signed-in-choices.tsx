import { useMutation } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { Banner, Button, Stack, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { describeFailure } from '../errors/describe-failure';
import { paths } from '../paths';
import { SignOutDocument } from '../session/sign-out.gen';
import type { Invitation } from './invitation-link';
import { leaveInvitationFor } from './remembered-invitation';
import { MemberInvitationAcceptDocument } from './signed-in-choices.gen';

interface Props {
  invitation: Invitation;
  username: string;
}

export function SignedInChoices({ invitation, username }: Props) {
  const { token, organizationId, viewerObstacle } = invitation;
  const [accept, accepting] = useMutation(MemberInvitationAcceptDocument);
  const [signOut, signingOut] = useMutation(SignOutDocument);
  const [error, setError] = useState<string>();
  const organization = paths.organization(organizationId);

  function leaveAfter(action: Promise<unknown>, path: string) {
    action.then(
      () => leaveInvitationFor(path),
      (failure: unknown) => setError(describeFailure(failure)),
    );
  }

  return (
    <Stack>
      <Standing obstacle={viewerObstacle} username={username} />
      {error && <Banner tone="danger">{error}</Banner>}
      <Stack gap={2}>
        {viewerObstacle === null && (
          <Button
            variant="primary"
            isPending={accepting.loading}
            onPress={() => leaveAfter(accept({ variables: { token } }), organization)}
          >
            <Trans>Accept the invitation</Trans>
          </Button>
        )}
        {viewerObstacle === 'ALREADY_MEMBER' && (
          <Button variant="primary" onPress={() => leaveInvitationFor(organization)}>
            <Trans>Open the organization</Trans>
          </Button>
        )}
        <Button
          isPending={signingOut.loading}
          onPress={() => leaveAfter(signOut(), paths.invitation(token))}
        >
          <Trans>Use another account</Trans>
        </Button>
        {viewerObstacle !== 'ALREADY_MEMBER' && (
          <Button variant="quiet" onPress={() => leaveInvitationFor(paths.home)}>
            <Trans>Not now</Trans>
          </Button>
        )}
      </Stack>
    </Stack>
  );
}

function Standing({
  obstacle,
  username,
}: {
  obstacle: Invitation['viewerObstacle'];
  username: string;
}) {
  if (obstacle === 'ALREADY_MEMBER') {
    return (
      <Banner tone="info">
        <Trans>You are signed in as {username}, who is already a member.</Trans>
      </Banner>
    );
  }
  if (obstacle === 'CUSTOMERS_ONLY') {
    return (
      <Banner tone="warning">
        <Trans>
          You are signed in as {username}. A researcher’s or an admin’s account cannot join an
          organization, so you need another, with its own address.
        </Trans>
      </Banner>
    );
  }
  return (
    <Text as="p" tone="neutral">
      <Trans>You will join as {username}. Its team will see your name and your address.</Trans>
    </Text>
  );
}
