import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import type { DemoUsername } from '@parley/schema';
import { ActionItem, ActionList, Avatar, Card, Icon, Link } from '@parley/ui-kit';
import { paths } from '../paths';

const roles: Partial<Record<string, MessageDescriptor>> = {
  researcher: msg`Verified researcher, admitted to Maison Verte’s programs`,
  newcomer: msg`Unverified researcher with no invitation`,
  owner: msg`Owner of Maison Verte`,
  manager: msg`Manager at Maison Verte`,
  'asset-manager': msg`Asset manager at Maison Verte`,
  analyst: msg`Security analyst at Maison Verte`,
  developer: msg`Developer at Maison Verte`,
  outsider: msg`Owner of two other organizations`,
  admin: msg`Platform admin`,
} satisfies Record<DemoUsername, MessageDescriptor>;

interface Props {
  usernames: string[];
  onChoose: (username: string) => void;
}

export default function DemoAccounts({ usernames, onChoose }: Props) {
  const { t } = useLingui();
  return (
    <Card
      title={t`Or try a demo account`}
      action={<Link href={paths.outbox}>{t`Demo outbox`}</Link>}
    >
      <ActionList label={t`Demo accounts`}>
        {usernames.map((username) => {
          const role = roles[username];
          return (
            <ActionItem
              key={username}
              leading={<Avatar name={username} />}
              trailing={<Icon name="chevronRight" />}
              description={role && t(role)}
              onPress={() => onChoose(username)}
            >
              {username}
            </ActionItem>
          );
        })}
      </ActionList>
    </Card>
  );
}
