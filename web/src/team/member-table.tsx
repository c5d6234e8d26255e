import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import { roleHas } from '@parley/schema';
import {
  Badge,
  IconButton,
  Inline,
  Menu,
  MenuItem,
  Person,
  RelativeTime,
  StatusBadge,
  Table,
  Text,
  type IconName,
} from '@parley/ui-kit';
import { useState, type ComponentType } from 'react';
import { roleNames } from '../organizations/role-names';
import {
  BillingAccessDialog,
  MemberRoleDialog,
  RemoveMemberDialog,
  type MemberDialogProps,
} from './member-dialogs';
import {
  MemberTable_MemberFragmentDoc,
  type MemberTable_MemberFragment as Member,
} from './member-table.gen';
import type { Team } from './team';
import { TransferDialog } from './transfer-dialog';

type Action = Member['viewerActions'][number];

const actions: Record<
  Action,
  { icon: IconName; label: MessageDescriptor; Dialog: ComponentType<MemberDialogProps> }
> = {
  SET_ROLE: { icon: 'edit', label: msg`Change role`, Dialog: MemberRoleDialog },
  SET_BILLING_ACCESS: {
    icon: 'wallet',
    label: msg`Change billing access`,
    Dialog: BillingAccessDialog,
  },
  MAKE_OWNER: { icon: 'owner', label: msg`Make owner`, Dialog: TransferDialog },
  REMOVE: { icon: 'trash', label: msg`Remove from the team`, Dialog: RemoveMemberDialog },
};

export function MemberTable({ team, members }: { team: Team; members: FragmentType<Member>[] }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: MemberTable_MemberFragmentDoc, from: members });
  const [open, setOpen] = useState<{ action: Action; member: MemberDialogProps['member'] }>();
  const OpenDialog = open && actions[open.action].Dialog;

  function menuOf({ user, fullName, role, hasBillingAccess, viewerActions }: Member) {
    if (!user || viewerActions.length === 0) return null;
    const name = fullName || user.username;
    const member = { userId: user.id, name, username: user.username, role, hasBillingAccess };
    return (
      <Menu trigger={<IconButton icon="more" label={t`Actions for ${name}`} />}>
        {viewerActions.map((action) => (
          <MenuItem
            key={action}
            icon={actions[action].icon}
            onAction={() => setOpen({ action, member })}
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
        label={t`Members`}
        rows={data}
        columns={[
          { header: t`Member`, cell: (member) => <Identity {...member} /> },
          { header: t`Role`, cell: (member) => <Role {...member} /> },
          {
            header: t`Billing access`,
            isLabelledOnPhone: true,
            cell: (member) => <BillingAccess {...member} />,
          },
          {
            header: t`Joined`,
            isHiddenOnPhone: true,
            cell: ({ joinedAt }) => (
              <Text size="sm" tone="neutral">
                <RelativeTime value={joinedAt} />
              </Text>
            ),
          },
          { header: t`Actions`, align: 'end', cell: menuOf },
        ]}
      />
      {OpenDialog && (
        <OpenDialog team={team} member={open.member} onClose={() => setOpen(undefined)} />
      )}
    </>
  );
}

function Identity({ fullName, email, user }: Member) {
  return (
    <Person
      name={fullName || (user?.username ?? '')}
      avatarUrl={user?.avatarUrl}
      subtitle={[user?.username, email].filter(Boolean).join(' · ')}
    />
  );
}

function Role({ role, isSuspended }: Member) {
  const { t } = useLingui();
  return (
    <Inline gap={1}>
      <Badge tone={role === 'OWNER' ? 'accent' : 'neutral'}>{t(roleNames[role])}</Badge>
      {isSuspended && <StatusBadge tone="danger">{t`Suspended`}</StatusBadge>}
    </Inline>
  );
}

function BillingAccess({ role, hasBillingAccess }: Member) {
  const { t } = useLingui();
  if (hasBillingAccess) return <StatusBadge tone="success">{t`Given`}</StatusBadge>;
  return (
    <Text size="sm" tone="neutral">
      {roleHas(role, 'billing:manage') ? <Trans>With the role</Trans> : <Trans>No</Trans>}
    </Text>
  );
}
