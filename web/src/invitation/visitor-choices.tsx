import { useQuery } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { ButtonLink, Stack } from '@parley/ui-kit';
import { useEffect } from 'react';
import { paths } from '../paths';
import { withNext } from '../session/local-path';
import { ProviderButton } from '../single-sign-on/provider-button';
import type { Invitation } from './invitation-link';
import { rememberInvitation } from './remembered-invitation';
import { InvitationSignOnDocument } from './visitor-choices.gen';

export function VisitorChoices({ invitation }: { invitation: Invitation }) {
  const { token, organizationId, email } = invitation;
  const { data } = useQuery(InvitationSignOnDocument, { variables: { organizationId, email } });
  const hasSignOn = data?.isSignOnOffered;
  useEffect(() => rememberInvitation(token), [token]);

  return (
    <Stack gap={2}>
      {hasSignOn && (
        <ProviderButton
          variant="primary"
          isOrganization
          email={email}
          next={paths.organization(organizationId)}
        >
          <Trans>Join with single sign-on</Trans>
        </ProviderButton>
      )}
      <ButtonLink href={paths.invitationForm} variant={hasSignOn ? 'secondary' : 'primary'}>
        <Trans>Create an account</Trans>
      </ButtonLink>
      <ButtonLink href={withNext(paths.signIn, paths.invitationConfirm)}>
        <Trans>I already have an account</Trans>
      </ButtonLink>
    </Stack>
  );
}
