import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { disclosurePaths } from '@parley/schema';
import { ButtonLink, Card, Description, DescriptionList, Link, Text } from '@parley/ui-kit';
import { paths } from '../paths';
import {
  DisclosureCard_ReportFragmentDoc,
  type DisclosureCard_ReportFragment,
} from './disclosure-card.gen';
import { StateBadge } from './state-badge';

/** On a report's page: where its disclosure stands, and the way there. */
export function DisclosureCard({
  report,
}: {
  report: FragmentType<DisclosureCard_ReportFragment>;
}) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: DisclosureCard_ReportFragmentDoc,
    from: report,
  });
  const versions = data.disclosureVersions;
  const href = paths.reportDisclosure(data.id);

  if (versions.length === 0) {
    return (
      data.viewerActions.includes('DISCLOSE') && (
        <Card title={t`Disclosure`}>
          <Text as="p" tone="neutral">
            {t`This report is private. It can be made public once both sides agree on a text.`}
          </Text>
          <ButtonLink icon="globe" href={href}>{t`Propose a disclosure`}</ButtonLink>
        </Card>
      )
    );
  }

  const current = versions.filter(
    ({ state }, index) => index === 0 || state === 'SCHEDULED' || state === 'PUBLIC',
  );
  const published = versions.find(({ state }) => state === 'PUBLIC');
  const isAsked = versions.some(({ viewerActions }) => viewerActions.includes('DECLINE'));
  return (
    <Card title={t`Disclosure`}>
      <DescriptionList>
        {current.map(({ id, number, state }) => (
          <Description key={id} term={t`Version ${number}`}>
            <StateBadge state={state} />
          </Description>
        ))}
      </DescriptionList>
      {published && (
        <Text as="p">
          <Link href={disclosurePaths.page(published.disclosureId)}>{t`Open the public page`}</Link>
        </Text>
      )}
      <ButtonLink icon="globe" href={href}>
        {isAsked ? t`Answer the proposal` : t`See the disclosure`}
      </ButtonLink>
    </Card>
  );
}
