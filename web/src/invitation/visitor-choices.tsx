import { Trans } from '@lingui/react/macro';
import { ButtonLink, Stack } from '@parley/ui-kit';
import { useEffect } from 'react';
import { paths } from '../paths';
import { withNext } from '../session/local-path';
import type { Invitation } from './invitation-link';
import { rememberInvitation } from './remembered-invitation';

export function VisitorChoices({ invitation }: { invitation: Invitation }) {
  const { token } = invitation;
  useEffect(() => rememberInvitation(token), [token]);

  return (
    <Stack gap={2}>
      <ButtonLink href={paths.invitationForm} variant="primary">
        <Trans>Create an account</Trans>
      </ButtonLink>
      <ButtonLink href={withNext(paths.signIn, paths.invitationConfirm)}>
        <Trans>I already have an account</Trans>
      </ButtonLink>
    </Stack>
  );
}
