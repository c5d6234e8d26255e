import { Trans, useLingui } from '@lingui/react/macro';
import {
  ActionItem,
  ActionList,
  Banner,
  Card,
  Diff,
  Link,
  Markdown,
  RelativeTime,
  Section,
  Split,
  Text,
} from '@parley/ui-kit';
import { useList } from '../lists/use-list';
import { DisclosureFacts } from '../public-disclosures/disclosure-facts';
import { CollaboratorCredit } from './collaborator-credit';
import { Comparison } from './comparison';
import type { Report, Version } from './disclosure';
import { ScheduledWarning } from './scheduled-warning';
import { StateBadge } from './state-badge';
import { VersionStatus } from './version-status';

/** A version as the public would read it, with what it changes and what can be done to it. */
export function VersionView({ report, version }: { report: Report; version: Version }) {
  const { t } = useLingui();
  const list = useList();
  const versions = report.disclosureVersions;
  const hrefOf = (number: number) => list.hrefWith({ version: String(number) });
  const latest = versions.length;

  const details = (
    <>
      <Card title={t`Published with the text`}>
        <DisclosureFacts content={version.content} />
        {version.creditsCollaborators && (
          <Text as="p" tone="neutral">{t`It also names the collaborators who ask for it.`}</Text>
        )}
      </Card>
      <CollaboratorCredit report={report} />
      {latest > 1 && (
        <Card title={t`Versions`}>
          <ActionList label={t`Versions`}>
            {versions.map(({ id, number, state, proposedAt }) => (
              <ActionItem
                key={id}
                href={hrefOf(number)}
                description={<RelativeTime value={proposedAt} />}
                trailing={<StateBadge state={state} />}
              >
                {t`Version ${number}`}
              </ActionItem>
            ))}
          </ActionList>
        </Card>
      )}
    </>
  );

  return (
    <>
      {version.number < latest && (
        <Banner tone="info">
          <Trans>
            This is not the latest version. <Link href={hrefOf(latest)}>Read version {latest}</Link>
            .
          </Trans>
        </Banner>
      )}
      <ScheduledWarning report={report} shown={version} />
      <Split aside={<VersionStatus report={report} version={version} />} details={details}>
        <Card padding="roomy">
          <Section title={version.content.title}>
            <Markdown>{version.content.text}</Markdown>
          </Section>
        </Card>
        <Comparison report={report} version={version} />
        {version.state === 'PROPOSED' && (
          <Section title={t`Exactly what is published`}>
            <Text as="p" tone="neutral">
              {t`The API and the advisories give this Markdown, with what formatting hides, such as a link’s address.`}
            </Text>
            <Diff label={t`Markdown`} before="" after={version.content.text} />
          </Section>
        )}
      </Split>
    </>
  );
}
