import { useLingui } from '@lingui/react/macro';
import { Person } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import type { UserCellFragment } from './user-cell.gen';

export function UserCell({
  user,
  subtitle,
}: {
  user: UserCellFragment | null;
  subtitle?: ReactNode;
}) {
  const { t } = useLingui();
  return (
    <Person
      name={user?.username ?? t`Deleted account`}
      avatarUrl={user?.avatarUrl}
      subtitle={subtitle}
    />
  );
}
