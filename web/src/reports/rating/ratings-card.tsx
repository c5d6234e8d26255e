import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import {
  Badge,
  Card,
  Description,
  DescriptionList,
  Inline,
  Rating,
  Stack,
  Text,
} from '@parley/ui-kit';
import {
  RatingsCard_ReportFragmentDoc,
  type GivenRatingFragment,
  type RatingsCard_ReportFragment,
} from './ratings-card.gen';
import { skillNames } from './skill-names';

export function RatingsCard({ report }: { report: FragmentType<RatingsCard_ReportFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: RatingsCard_ReportFragmentDoc,
    fragmentName: 'RatingsCard_report',
    from: report,
  });
  if (!data.isResearcherRated && !data.isOrganizationRated) return null;

  return (
    <Card title={t`Ratings`}>
      <DescriptionList>
        <Description term={t`Of the researcher`} variant="stacked">
          <Given isGiven={data.isResearcherRated} rating={data.ratingOfResearcher} />
        </Description>
        <Description term={t`Of the organization`} variant="stacked">
          <Given isGiven={data.isOrganizationRated} rating={data.ratingOfOrganization} />
        </Description>
      </DescriptionList>
    </Card>
  );
}

function Given({ isGiven, rating }: { isGiven: boolean; rating: GivenRatingFragment | null }) {
  const { t } = useLingui();
  if (!rating)
    return <Text>{isGiven ? t`Hidden until your side has rated.` : t`Not given yet.`}</Text>;
  return (
    <Stack gap={1}>
      <Rating value={rating.score} />
      <Inline gap={1}>
        {rating.skills.map((skill) => (
          <Badge key={skill}>{t(skillNames[skill])}</Badge>
        ))}
      </Inline>
    </Stack>
  );
}
