import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { socialNetworks, type RatedSkill } from '@parley/schema';
import {
  Card,
  Description,
  DescriptionList,
  Link,
  PlainText,
  ProfilePage,
  Section,
  Split,
  Text,
} from '@parley/ui-kit';
import { DisclosureList, type Disclosures } from '../public-disclosures/disclosure-list';
import { ProfileAction } from './profile-action';
import { AvailabilityBadge, KudosBadge, RankBadge, StrikeForceBadge } from './profile-badges';
import {
  ProfileView_ProfileFragmentDoc,
  type ProfileView_ProfileFragment as Profile,
} from './profile-view.gen';
import { levelLabels, skillLabels } from './skills';
import { useVocabulary } from './use-vocabulary';

interface Props {
  profile: FragmentType<Profile>;
  disclosures?: Disclosures | null;
  /** Only the directory knows these two. */
  isAvailable?: boolean | null;
  rank?: number;
  breadcrumbs?: { label: string; href: string }[];
}

export function ProfileView({ profile, disclosures, isAvailable, rank, breadcrumbs }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: ProfileView_ProfileFragmentDoc,
    fragmentName: 'ProfileView_profile',
    from: profile,
  });

  return (
    <ProfilePage
      name={data.username}
      avatarUrl={data.avatarUrl}
      subtitle={data.job}
      breadcrumbs={breadcrumbs}
      badges={
        <>
          {data.isStrikeForceMember && <StrikeForceBadge />}
          {data.kudos > 0 && <KudosBadge kudos={data.kudos} />}
          {rank && <RankBadge rank={rank} />}
          {isAvailable != null && <AvailabilityBadge isAvailable={isAvailable} />}
        </>
      }
      action={<ProfileAction profile={data} />}
    >
      <Split aside={<Facts {...data} />}>
        <About {...data} />
        <Skills title={t`Core skills`} skills={data.coreSkills} />
        <Skills title={t`Other skills`} skills={data.otherSkills} />
        {disclosures && disclosures.nodes.length > 0 && (
          <Section title={t`Disclosures`}>
            <DisclosureList page={disclosures} names="program" />
          </Section>
        )}
      </Split>
    </ProfilePage>
  );
}

function About({ username, biography, quote, hobbies }: Profile) {
  const { t } = useLingui();
  return (
    <Card title={t`About`}>
      {biography ? (
        <PlainText>{biography}</PlainText>
      ) : (
        <Text tone="neutral">
          <Trans>{username} has not written a biography yet.</Trans>
        </Text>
      )}
      {(hobbies || quote) && (
        <DescriptionList>
          {hobbies && (
            <Description variant="stacked" term={t`Hobbies`}>
              <PlainText>{hobbies}</PlainText>
            </Description>
          )}
          {quote && (
            <Description variant="stacked" term={t`Favourite quote`}>
              <PlainText>{quote}</PlainText>
            </Description>
          )}
        </DescriptionList>
      )}
    </Card>
  );
}

function Skills({ title, skills }: { title: string; skills: RatedSkill[] }) {
  const { t } = useLingui();
  if (skills.length === 0) return null;
  return (
    <Card title={title}>
      <DescriptionList>
        {skills.map(({ name, level }) => (
          <Description key={name} term={t(skillLabels[name])}>
            {t(levelLabels[level])}
          </Description>
        ))}
      </DescriptionList>
    </Card>
  );
}

function Facts(profile: Profile) {
  const { t } = useLingui();
  const { countries, languages } = useVocabulary();
  const links = [
    { site: socialNetworks.github.name, link: profile.github },
    { site: socialNetworks.linkedin.name, link: profile.linkedin },
    { site: socialNetworks.twitter.name, link: profile.twitter },
    { site: t`Blog`, link: profile.blog },
  ].flatMap(({ site, link }) => (link ? { site, ...link } : []));

  if (!profile.country && profile.languages.length === 0 && links.length === 0) return null;
  return (
    <Card title={t`Details`}>
      <DescriptionList>
        {profile.country && (
          <Description variant="stacked" term={t`Country`}>
            {countries.name(profile.country)}
          </Description>
        )}
        {profile.languages.length > 0 && (
          <Description variant="stacked" term={t`Spoken languages`}>
            {profile.languages.map(languages.name).join(', ')}
          </Description>
        )}
        {links.map(({ site, handle, url }) => (
          <Description key={site} variant="stacked" term={site}>
            <Link href={url} target="_blank" rel="nofollow ugc noopener noreferrer">
              {handle}
            </Link>
          </Description>
        ))}
      </DescriptionList>
    </Card>
  );
}
