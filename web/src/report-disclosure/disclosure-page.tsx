import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { ButtonLink, Card, EmptyState, Page } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../api/loaded';
import { obstacleTo } from '../errors/obstacle-to';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { useReportEvents } from '../reports/use-report-events';
import type { Report } from './disclosure';
import { DisclosurePageDocument } from './disclosure-page.gen';
import { ProposalForm } from './form/proposal-form';
import { ScheduledWarning } from './scheduled-warning';
import { VersionView } from './version-view';

export function DisclosurePage({ id }: { id: string }) {
  const result = useQuery(DisclosurePageDocument, { variables: { id } });
  useReportEvents(result.refetch, { reportId: id });
  return (
    <Loaded result={result} value={result.data?.report} skeleton="document">
      {(report) => <Disclosure report={report} isLoading={result.loading} />}
    </Loaded>
  );
}

function Disclosure({ report, isLoading }: { report: Report; isLoading: boolean }) {
  const { t } = useLingui();
  const list = useList();
  const versions = report.disclosureVersions;
  const canPropose = report.viewerActions.includes('DISCLOSE');

  // A version that arrives meanwhile must not take the place of the one being read or written.
  const [opened, setOpened] = useState<{ number?: number; canPropose: boolean }>();
  const present = { number: versions[0]?.number, canPropose };
  if (!opened && !isLoading) setOpened(present);
  const atFirst = opened ?? present;

  const asked = Number(list.get('version') ?? atFirst.number);
  const version = versions.find(({ number }) => number === asked);
  const isWriting = atFirst.canPropose && (!version || list.get('edit') !== undefined);
  const shown = version ?? versions[0];

  const breadcrumbs = [
    { label: t`Reports`, href: paths.reports },
    { label: `#${report.number ?? ''} ${report.title}`, href: paths.report(report.id) },
  ];
  const proposeHref = list.hrefWith({ version: String(shown?.number), edit: 'yes' });

  if (isWriting) {
    return (
      <Page
        title={version ? t`Propose another version` : t`Propose a disclosure`}
        breadcrumbs={breadcrumbs}
        summary={t`This version is not published until the other side agrees to exactly this text.`}
      >
        <ScheduledWarning report={report} />
        <ProposalForm
          report={report}
          basis={version}
          cancelHref={version ? list.hrefWith({ edit: null }) : paths.report(report.id)}
          onProposed={(number) =>
            list.change(
              { version: String(number), edit: null },
              { replace: true, ignoreBlocker: true },
            )
          }
        />
      </Page>
    );
  }
  return (
    <Page
      title={t`Disclosure`}
      breadcrumbs={breadcrumbs}
      action={
        canPropose &&
        shown && (
          <ButtonLink icon="edit" href={proposeHref}>{t`Propose another version`}</ButtonLink>
        )
      }
    >
      {shown ? (
        <VersionView key={shown.id} report={report} version={shown} />
      ) : (
        <Card>
          <EmptyState icon="globe" title={t`No disclosure has been proposed`}>
            {obstacleTo(report, 'DISCLOSE') ??
              t`Once a report is closed, its author or a security analyst of the team can propose one.`}
          </EmptyState>
        </Card>
      )}
    </Page>
  );
}
