import { useLingui } from '@lingui/react/macro';
import { Badge, Inline, Person, Table } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { roleNames } from '../../organizations/role-names';
import { rowsOf, type Member } from './member';
import type { TeamMemberFragment } from './team-page.gen';

interface Props {
  label: string;
  members: TeamMemberFragment[];
  actionsFor?: (member: Member) => ReactNode;
}

export function MemberTable({ label, members, actionsFor }: Props) {
  const { t } = useLingui();
  return (
    <Table
      label={label}
      rows={rowsOf(members)}
      columns={[
        {
          header: t`Member`,
          cell: ({ name, avatarUrl, email, isOwner }) => (
            <Inline gap={3}>
              <Person name={name} avatarUrl={avatarUrl} subtitle={email} />
              {isOwner && <Badge tone="accent">{t`Asset owner`}</Badge>}
            </Inline>
          ),
        },
        {
          header: t`Role`,
          cell: ({ assetRole }) => (
            <Badge>{assetRole === 'OWNER' ? t`Organization owner` : t(roleNames[assetRole])}</Badge>
          ),
        },
        ...(actionsFor ? [{ header: t`Actions`, align: 'end', cell: actionsFor } as const] : []),
      ]}
    />
  );
}
