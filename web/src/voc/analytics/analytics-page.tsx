import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { limits, type TimeStep } from '@parley/schema';
import { ButtonLink, Inline, Stack } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import { DownloadButton } from '../../api/download-button';
import { Loaded, type LoadedProps } from '../../api/loaded';
import { failureOf } from '../../errors/failure';
import { isAboutDays } from '../../figures/chosen-days';
import { useWithStep } from '../../figures/use-with-step';
import { EmptyCard } from '../../lists/empty-card';
import { useList } from '../../lists/use-list';
import { useNews } from '../../notifications/changes';
import { LockedFeature } from '../../plans/locked-feature';
import { NoLinks } from '../no-links';
import { NotLinked } from '../not-linked';
import { useMaster } from '../use-master';
import { useOwnReports } from '../use-own-reports';
import { workspaceOptions } from '../workspace-options';
import { AnalyticsFilters } from './analytics-filters';
import { VocAnalyticsPageDocument } from './analytics-page.gen';
import { exportPath, readChoices } from './choices';
import { AcceptedView, ReceivedView, TriageView } from './count-views';
import { MoneyView } from './money-view';
import { TimesView } from './times-view';
import { ViewPicker } from './view-picker';

const countViews = {
  receivedReports: ReceivedView,
  acceptedReports: AcceptedView,
  triage: TriageView,
};

export function AnalyticsPage() {
  return (
    <LockedFeature feature="VOC">
      <Analytics />
    </LockedFeature>
  );
}

function Analytics() {
  const { t } = useLingui();
  const { id } = useMaster();
  const choices = readChoices(useList());
  const { view, step, filter } = choices;
  const reportsOf = useOwnReports(filter.programType);

  const result = useQuery(VocAnalyticsPageDocument, {
    variables: {
      id,
      filter,
      step,
      showsCounts: view in countViews,
      showsTimes: view === 'processingTimes',
      showsMoney: view === 'rewardsWallet',
    },
  });
  useNews(result.refetch, 'ACCOUNT');

  const organization = result.data?.organization;
  const workspaces = workspaceOptions(organization ?? result.previousData?.organization);
  const flaws = failureOf(result.error).fields;
  const isTooFine = flaws.some(({ code }) => code === 'TOO_MANY_STEPS');
  const hasGoodDates = !flaws.some(isAboutDays);

  // The key keeps one view's figures from standing in for another's while those load.
  const loading = { result, step };

  function content() {
    if (isTooFine) return <TooManySteps />;
    if (view === 'processingTimes') {
      return (
        <LoadedView key={view} {...loading} voc={organization?.times}>
          {(shown) => <TimesView {...shown} />}
        </LoadedView>
      );
    }
    if (view === 'rewardsWallet') {
      return (
        <LoadedView key={view} {...loading} voc={organization?.money}>
          {(shown) => <MoneyView {...shown} />}
        </LoadedView>
      );
    }
    const View = countViews[view];
    return (
      <LoadedView key={view} {...loading} voc={organization?.counts}>
        {(shown) => <View {...shown} reportsOf={reportsOf} />}
      </LoadedView>
    );
  }

  return (
    <Stack>
      {workspaces.length === 1 && <NoLinks />}
      <Inline justify="between">
        <ViewPicker />
        {hasGoodDates && !isTooFine && (
          <DownloadButton path={exportPath(id, choices)}>{t`Download as zip`}</DownloadButton>
        )}
      </Inline>
      {workspaces.length > 0 && <AnalyticsFilters workspaces={workspaces} flaws={flaws} />}
      {hasGoodDates && content()}
    </Stack>
  );
}

interface LoadedViewProps<Voc> extends Pick<LoadedProps<Voc>, 'result'> {
  voc: Voc | null | undefined;
  step: TimeStep;
  children: (shown: { voc: Voc; step: TimeStep }) => ReactNode;
}

function LoadedView<Voc extends { byWorkspace: unknown[] }>({
  result,
  voc,
  step,
  children,
}: LoadedViewProps<Voc>) {
  const figures = useWithStep(voc, step);
  return (
    <Loaded result={result} value={figures} skeleton="dashboard">
      {(shown) =>
        shown.value.byWorkspace.length > 0 ? (
          <Stack>{children({ voc: shown.value, step: shown.step })}</Stack>
        ) : (
          <NotLinked parameter="workspaces" />
        )
      }
    </Loaded>
  );
}

const most = limits.chartSteps;

function TooManySteps() {
  const { t } = useLingui();
  const list = useList();
  const byMonth = readChoices(list).step !== 'MONTH' && (
    <ButtonLink href={list.hrefWith({ mode: 'MONTH' })}>
      <Trans>Count by month</Trans>
    </ButtonLink>
  );
  return (
    <EmptyCard icon="calendar" title={t`Too many steps for a chart`} action={byMonth}>
      <Trans>A chart has {most} steps at most. Choose longer steps, or a shorter period.</Trans>
    </EmptyCard>
  );
}
