import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Person } from '@parley/ui-kit';
import { paths } from '../paths';
import {
  ResearcherRow_UserFragmentDoc,
  type ResearcherRow_UserFragment,
} from './researcher-row.gen';

interface Props {
  user: FragmentType<ResearcherRow_UserFragment>;
}

export function ResearcherRow({ user }: Props) {
  const { data } = useSuspenseFragment({ fragment: ResearcherRow_UserFragmentDoc, from: user });
  const { id, username, avatarUrl, profile } = data;
  return (
    <Person
      name={username}
      avatarUrl={avatarUrl}
      href={paths.researcher(id)}
      subtitle={profile?.job}
    />
  );
}
