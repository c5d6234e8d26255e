import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Link, RelativeTime, Stack, Table, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { kindLabels } from './account-labels';
import { AccountStatusBadge } from './account-status-badge';
import { UserTable_UserFragmentDoc, type UserTable_UserFragment } from './user-table.gen';

export function UserTable({ users }: { users: FragmentType<UserTable_UserFragment>[] }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: UserTable_UserFragmentDoc, from: users });

  return (
    <Table
      label={t`Users`}
      rows={data}
      rowHref={({ id }) => paths.admin.user(id)}
      columns={[
        {
          header: t`User`,
          cell: ({ id, username, email }) => (
            <Stack gap={0}>
              <Text weight="medium">
                <Link variant="quiet" href={paths.admin.user(id)}>
                  {username}
                </Link>
              </Text>
              <Text size="sm" tone="neutral">
                {email}
              </Text>
            </Stack>
          ),
        },
        { header: t`Kind of account`, cell: ({ kind }) => t(kindLabels[kind]) },
        { header: t`Status`, cell: (user) => <AccountStatusBadge status={user.accountStatus} /> },
        {
          header: t`Last sign-in`,
          align: 'end',
          isLabelledOnPhone: true,
          cell: ({ lastSignInAt }) => <When instant={lastSignInAt} />,
        },
        {
          header: t`Joined`,
          align: 'end',
          isHiddenOnPhone: true,
          cell: ({ createdAt }) => <When instant={createdAt} />,
        },
      ]}
    />
  );
}

function When({ instant }: { instant: string | null }) {
  const { t } = useLingui();
  return (
    <Text size="sm" tone="neutral">
      {instant ? <RelativeTime value={instant} /> : t`Never`}
    </Text>
  );
}
