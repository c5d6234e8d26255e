import { useMutation } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Stack, Text, toast } from '@parley/ui-kit';
import { ActionDialog } from '../forms/action-dialog';
import { useRefreshViewer, useViewer } from '../session/viewer';
import type { MemberDialogProps } from './member-dialogs';
import { refreshingTeam } from './team';
import { OrganizationTransferDocument } from './transfer-dialog.gen';

export function TransferDialog({ team, member, onClose }: MemberDialogProps) {
  const { t } = useLingui();
  const isAdmin = useViewer().kind === 'ADMIN';
  const refreshViewer = useRefreshViewer();
  const [transfer] = useMutation(OrganizationTransferDocument, refreshingTeam);
  const { userId, name, username } = member;
  const { name: organization, ownerName } = team;

  async function confirm() {
    await transfer({ variables: { organizationId: team.id, userId } });
    await refreshViewer();
    toast('success', t`${name} now owns ${organization}.`);
  }

  return (
    <ActionDialog
      title={t`Make ${name} the owner?`}
      confirmLabel={isAdmin ? t`Make owner` : t`Hand over ownership`}
      tone={isAdmin ? 'accent' : 'danger'}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Stack gap={3}>
        <Text as="p">
          <Trans>
            {name} ({username}) will own {organization}, and decide on its plan, its single sign-on
            and who has billing access.
          </Trans>
        </Text>
        {!isAdmin && (
          <Text as="p" weight="strong">
            <Trans>
              You will become a manager. You cannot undo this: only the new owner can give it back.
            </Trans>
          </Text>
        )}
        {isAdmin && ownerName && (
          <Text as="p">
            <Trans>{ownerName} stays in the team as a manager. Both are told by mail.</Trans>
          </Text>
        )}
      </Stack>
    </ActionDialog>
  );
}
