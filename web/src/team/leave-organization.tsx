import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Button, Text } from '@parley/ui-kit';
import { useState } from 'react';
import { ActionDialog } from '../forms/action-dialog';
import { paths } from '../paths';
import { OrganizationLeaveDocument } from './leave-organization.gen';

/** For a member who is not the owner. */
export function LeaveOrganization({
  organization,
}: {
  organization: { id: string; name: string };
}) {
  const { t } = useLingui();
  const { id, name } = organization;
  const [leave] = useMutation(OrganizationLeaveDocument);
  const [isAsking, setAsking] = useState(false);

  async function confirm() {
    await leave({ variables: { id } });
    // A full load, so that none of its reports stays in memory.
    location.assign(paths.organizations);
  }

  return (
    <>
      <Button icon="signOut" onPress={() => setAsking(true)}>
        <Trans context="an organization">Leave</Trans>
      </Button>
      {isAsking && (
        <ActionDialog
          title={t`Leave ${name}?`}
          confirmLabel={t`Leave the organization`}
          tone="danger"
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <Text as="p">
            <Trans>
              You lose access to its programs and reports at once, and the invitations that you sent
              are withdrawn. To come back, you will need a new invitation.
            </Trans>
          </Text>
        </ActionDialog>
      )}
    </>
  );
}
