import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Badge,
  IconButton,
  Menu,
  MenuItem,
  RelativeTime,
  Stack,
  StatusBadge,
  Table,
  Text,
  type IconName,
} from '@parley/ui-kit';
import { useState, type ComponentType } from 'react';
import { roleNames } from '../organizations/role-names';
import {
  DeleteInvitationDialog,
  InvitationRoleDialog,
  ResendDialog,
  type InvitationDialogProps,
} from './invitation-dialogs';
import {
  InvitationTable_InvitationFragmentDoc,
  type InvitationTable_InvitationFragment as Invitation,
} from './invitation-table.gen';
import type { Team } from './team';

type Action = Invitation['viewerActions'][number];

const actions: Record<
  Action,
  { icon: IconName; label: MessageDescriptor; Dialog: ComponentType<InvitationDialogProps> }
> = {
  RESEND: { icon: 'send', label: msg`Send again`, Dialog: ResendDialog },
  SET_ROLE: { icon: 'edit', label: msg`Change role`, Dialog: InvitationRoleDialog },
  DELETE: { icon: 'trash', label: msg`Withdraw the invitation`, Dialog: DeleteInvitationDialog },
};

interface Props {
  team: Team;
  invitations: FragmentType<Invitation>[];
}

export function InvitationTable({ team, invitations }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: InvitationTable_InvitationFragmentDoc,
    from: invitations,
  });
  const [open, setOpen] = useState<{ action: Action; invitation: Invitation }>();
  const OpenDialog = open && actions[open.action].Dialog;

  function menuOf(invitation: Invitation) {
    const { email: name, viewerActions } = invitation;
    if (viewerActions.length === 0) return null;
    return (
      <Menu trigger={<IconButton icon="more" label={t`Actions for ${name}`} />}>
        {viewerActions.map((action) => (
          <MenuItem
            key={action}
            icon={actions[action].icon}
            onAction={() => setOpen({ action, invitation })}
          >
            {t(actions[action].label)}
          </MenuItem>
        ))}
      </Menu>
    );
  }

  return (
    <>
      <Table
        label={t`Pending invitations`}
        rows={data}
        columns={[
          { header: t`E-mail address`, cell: (invitation) => <Invitee {...invitation} /> },
          { header: t`Role`, cell: ({ role }) => <Badge>{t(roleNames[role])}</Badge> },
          {
            header: t`Expiry`,
            isLabelledOnPhone: true,
            cell: ({ isExpired, expiresAt }) =>
              isExpired ? (
                <StatusBadge tone="warning">{t`Expired`}</StatusBadge>
              ) : (
                <Text size="sm" tone="neutral">
                  <RelativeTime value={expiresAt} />
                </Text>
              ),
          },
          { header: t`Actions`, align: 'end', cell: menuOf },
        ]}
      />
      {OpenDialog && (
        <OpenDialog team={team} invitation={open.invitation} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}

function Invitee({ email, senderName }: Invitation) {
  return (
    <Stack gap={0}>
      <Text weight="medium">{email}</Text>
      {senderName && (
        <Text size="sm" tone="neutral">
          <Trans>Invited by {senderName}</Trans>
        </Text>
      )}
    </Stack>
  );
}
