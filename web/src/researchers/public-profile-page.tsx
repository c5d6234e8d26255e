import { useQuery } from '@apollo/client/react';
import { Trans } from '@lingui/react/macro';
import { Banner, Link } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { ProfileView } from './profile-view';
import { PublicProfilePageDocument } from './public-profile-page.gen';

export function PublicProfilePage({ username }: { username: string }) {
  const { after } = useList();
  const result = useQuery(PublicProfilePageDocument, { variables: { username, after } });
  return (
    <Loaded result={result} value={result.data?.publicProfile} skeleton="document">
      {(profile) => (
        <>
          {!profile.isPublic && (
            <Banner tone="info">
              <Trans>
                This is a preview: nobody else can open this page until you{' '}
                <Link href={paths.profile.visibility}>make your profile public</Link>.
              </Trans>
            </Banner>
          )}
          <ProfileView profile={profile} disclosures={result.data?.researcherDisclosures} />
        </>
      )}
    </Loaded>
  );
}
