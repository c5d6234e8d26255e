import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Card, Description, DescriptionList, RelativeTime } from '@parley/ui-kit';
import { formatDay } from '../locales/format-day';
import { UserFacts_UserFragmentDoc, type UserFacts_UserFragment } from './user-facts.gen';

export function UserFacts({ user }: { user: FragmentType<UserFacts_UserFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: UserFacts_UserFragmentDoc, from: user });
  const { firstName, lastName, email, identityProvider, createdAt, lastSignInAt, deletionDueAt } =
    data;

  return (
    <Card title={t`Account`}>
      <DescriptionList>
        <Description term={t`Name`}>{[firstName, lastName].join(' ')}</Description>
        <Description term={t`E-mail address`} variant="stacked">
          {email}
        </Description>
        <Description term={t`Signs in with`}>
          {identityProvider ?? data.managedBy ?? t`Password`}
        </Description>
        {createdAt && <Description term={t`Joined`}>{formatDay(createdAt)}</Description>}
        <Description term={t`Last sign-in`}>
          {lastSignInAt ? <RelativeTime value={lastSignInAt} /> : t`Never`}
        </Description>
        {deletionDueAt && (
          <Description term={t`Deletion scheduled`}>{formatDay(deletionDueAt)}</Description>
        )}
      </DescriptionList>
    </Card>
  );
}
