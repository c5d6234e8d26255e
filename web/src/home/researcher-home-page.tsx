import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Inline, Link, Page, Section, SegmentedControl } from '@parley/ui-kit';
import { useMemo } from 'react';
import { Loaded } from '../api/loaded';
import { UnavailableCard } from '../api/unavailable';
import { useIsGap } from '../api/use-gaps';
import {
  CollaborationInvitations,
  useCollaborationInvitations,
} from '../collaboration/collaboration-invitations';
import { useChosenCurrency } from '../earnings/use-chosen-currency';
import { PeriodPicker, usePeriod } from '../figures/period-picker';
import { useNews } from '../notifications/changes';
import { paths } from '../paths';
import { ProgramCards } from '../programs/program-cards';
import { LatestReports } from '../report-list/latest-reports';
import { useReportEvents } from '../reports/use-report-events';
import { useViewer } from '../session/viewer';
import { useMoneyEvents } from '../wallet/money-changes';
import { ResearcherFigures } from './researcher-figures';
import { ResearcherHomePageDocument } from './researcher-home-page.gen';
import { ResearcherSteps } from './researcher-steps';

export function ResearcherHomePage() {
  const { t } = useLingui();
  const isGap = useIsGap();
  const { username } = useViewer();
  const walletChoice = useChosenCurrency();
  const currency = walletChoice.value;
  const period = usePeriod('ALL_TIME');
  const result = useQuery(ResearcherHomePageDocument, {
    variables: { currency, period: period.value },
  });
  useNews(result.refetch, 'PROGRAMS');
  // The figures are counted by a job, a moment after the event.
  useReportEvents(result.refetch, { lag: 1500 });
  useMoneyEvents(result.refetch);
  const invitations = useCollaborationInvitations();
  const { data } = result;
  // While another wallet's figures load, the last ones stay on screen, in their own currency.
  const home = useMemo(
    () => data?.viewer && { ...data, viewer: data.viewer, currency },
    [data, currency],
  );

  const choices = (
    <Inline>
      <SegmentedControl label={t`Wallet`} {...walletChoice} />
      <PeriodPicker {...period} />
    </Inline>
  );

  return (
    <Loaded result={result} value={home} skeleton="dashboard" toleratesGaps>
      {({ viewer, reports, programs, currency: shownCurrency }) => {
        // A collaborator can be paid without ever having written a report.
        const isNew = viewer.ever?.programCount === 0 && viewer.ever.earnings.length === 0;
        return (
          <Page
            title={t`Overview`}
            summary={isNew ? t`Welcome, ${username}.` : t`Welcome back, ${username}.`}
            action={!isNew && choices}
          >
            <CollaborationInvitations invitations={invitations} />
            {isGap(viewer, 'ever') && <UnavailableCard title={t`Figures`} />}
            {isNew ? (
              isGap(viewer, 'paymentProfile') ? (
                <UnavailableCard title={t`First steps`} />
              ) : (
                <ResearcherSteps {...viewer} />
              )
            ) : (
              <ResearcherFigures viewer={viewer} currency={shownCurrency} period={period.value} />
            )}
            {reports && reports.nodes.length > 0 && <LatestReports reports={reports.nodes} />}
            {isGap(data, 'reports') && <UnavailableCard title={t`Latest reports`} />}
            {isGap(data, 'programs') && <UnavailableCard title={t`Programs`} />}
            {programs && (
              <Section
                title={t`Programs`}
                action={
                  <Link href={paths.programs}>
                    <Trans>All programs</Trans>
                  </Link>
                }
              >
                <ProgramCards programs={programs.nodes} />
              </Section>
            )}
          </Page>
        );
      }}
    </Loaded>
  );
}
