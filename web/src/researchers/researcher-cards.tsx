import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, Grid, Inline, ProfileCard, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import { AvailabilityBadge, StrikeForceBadge } from './profile-badges';
import {
  ResearcherCards_ProfileFragmentDoc,
  type ResearcherCards_ProfileFragment,
} from './researcher-cards.gen';
import { useVocabulary } from './use-vocabulary';

export function ResearcherCards(props: {
  profiles: FragmentType<ResearcherCards_ProfileFragment>[];
}) {
  const { t } = useLingui();
  const { countries, skills } = useVocabulary();
  const { data } = useSuspenseFragment({
    fragment: ResearcherCards_ProfileFragmentDoc,
    from: props.profiles,
  });

  if (data.length === 0) {
    return (
      <Card>
        <EmptyState icon="users" title={t`No researchers yet`}>
          <Trans>
            Researchers appear here when they join the Strike Force or make their profile public.
          </Trans>
        </EmptyState>
      </Card>
    );
  }

  return (
    <Grid>
      {data.map((profile) => (
        <ProfileCard
          key={profile.id}
          href={paths.researcher(profile.id)}
          name={profile.username}
          avatarUrl={profile.avatarUrl}
          subtitle={profile.job}
        >
          <Text size="sm">
            {profile.coreSkills.map(({ name }) => skills.name(name)).join(' · ')}
          </Text>
          <Inline justify="between">
            <Inline>
              {profile.isStrikeForceMember && <StrikeForceBadge />}
              {profile.isAvailable !== null && (
                <AvailabilityBadge isAvailable={profile.isAvailable} />
              )}
            </Inline>
            <Text size="sm" tone="neutral">
              {profile.country && countries.name(profile.country)}
            </Text>
          </Inline>
        </ProfileCard>
      ))}
    </Grid>
  );
}
