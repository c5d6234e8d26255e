import { useQuery } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { ButtonLink, Page } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { Loaded } from '../api/loaded';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import { Completeness } from './completeness';
import {
  OwnProfileDocument,
  type OwnProfile_ProfileFragment,
  type OwnProfileQuery,
} from './own-profile-page.gen';

export type OwnProfile = OwnProfile_ProfileFragment;
export type Account = NonNullable<OwnProfileQuery['viewer']>;

interface Props {
  title: string;
  summary: string;
  children: (profile: OwnProfile, account: Account) => ReactNode;
}

/** The page around each section of a researcher's own profile. */
export function OwnProfilePage({ title, summary, children }: Props) {
  const { username } = useViewer();
  const result = useQuery(OwnProfileDocument);
  const preview = (
    <ButtonLink icon="eye" href={paths.publicProfile(username)}>
      <Trans>See my profile</Trans>
    </ButtonLink>
  );

  return (
    <Page title={title} summary={summary} action={preview}>
      <Loaded result={result} value={result.data?.viewer} skeleton="cards">
        {(account) =>
          account.profile && (
            <>
              {children(account.profile, account)}
              <Completeness missingParts={account.profile.missingParts ?? []} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
