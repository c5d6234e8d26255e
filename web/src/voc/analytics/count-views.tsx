// The three views that count reports.

import { useLingui } from '@lingui/react/macro';
import type { TimeStep } from '@parley/schema';
import { BarChart, Grid, type ChartSeries } from '@parley/ui-kit';
import { SeverityDistribution, TopVulnerabilities } from '../../figures/breakdowns';
import { useMetrics } from '../../figures/metrics';
import { linksIn, reportsBehind } from '../../figures/report-links';
import { ReportsOverTime } from '../../figures/reports-over-time';
import { CountStat, RateStat } from '../../figures/stats';
import { useFormats } from '../../figures/use-formats';
import { ByWorkspace, useCountColumns } from '../by-workspace';
import type { ReportsOf } from '../use-own-reports';
import type { VocCountsFragment } from './count-views.gen';

interface Props {
  voc: VocCountsFragment;
  step: TimeStep;
  reportsOf: ReportsOf;
}

export function ReceivedView({ voc: { figures, byWorkspace }, step, reportsOf }: Props) {
  const { count, severities, researchers } = useCountColumns();
  const reports = { measures: figures.total, linkTo: reportsOf(byWorkspace) };
  return (
    <>
      <Grid cells="small">
        <CountStat metric="received" {...reports} />
        <CountStat metric="new" {...reports} />
        <CountStat metric="researchers" {...reports} />
        <RateStat metric="relevance" measures={figures.total} />
      </Grid>
      <ReportsOverTime steps={figures.overTime} step={step} linkTo={reports.linkTo} />
      <ByWorkspace
        rows={byWorkspace}
        reportsOf={reportsOf}
        columns={[count('received'), ...severities('received'), researchers]}
      />
    </>
  );
}

export function AcceptedView({ voc: { figures, byWorkspace }, step, reportsOf }: Props) {
  const { count, severities } = useCountColumns();
  const { total, overTime, topVulnerabilities } = figures;
  const linkTo = reportsOf(byWorkspace);
  const reports = { measures: total, linkTo };
  return (
    <>
      <Grid cells="small">
        <CountStat metric="accepted" {...reports} />
        <CountStat metric="fixed" {...reports} />
        <CountStat metric="wontFix" {...reports} />
        <CountStat metric="awaitingReward" {...reports} />
      </Grid>
      <ReportsOverTime of="accepted" steps={overTime} step={step} linkTo={linkTo} />
      <ByWorkspace
        rows={byWorkspace}
        reportsOf={reportsOf}
        columns={[count('accepted'), ...severities('accepted'), count('fixed'), count('wontFix')]}
      />
      <Grid cells="half">
        <SeverityDistribution {...reports} />
        <TopVulnerabilities types={topVulnerabilities} span={total.span} linkTo={linkTo} />
      </Grid>
    </>
  );
}

const verdicts = [
  'accepted',
  'duplicates',
  'notABug',
  'outOfScope',
  'informative',
  'spam',
  'dropped',
  'toReview',
] as const;

/** What has no verdict is grey. */
const tones: Record<string, ChartSeries['tone']> = { dropped: 'slate', toReview: 'neutral' };

export function TriageView({ voc: { figures, byWorkspace }, step, reportsOf }: Props) {
  const { t } = useLingui();
  const describe = useMetrics();
  const { count, acceptanceRate } = useCountColumns();
  const { total, overTime } = figures;
  const linkTo = reportsOf(byWorkspace);
  const reports = { measures: total, linkTo };

  // All of them stay, so that each keeps its colour whatever the filters.
  const series = verdicts.map((verdict) => ({
    label: describe(verdict).title,
    tone: tones[verdict],
    values: overTime.map((each) => each.reports[verdict]),
    hrefs: overTime.map((each) =>
      linksIn(each.span, linkTo)(each.reports[verdict], reportsBehind[verdict]),
    ),
  }));

  return (
    <>
      <Grid cells="small">
        <CountStat metric="toReview" {...reports} />
        <CountStat metric="accepted" {...reports} />
        <CountStat metric="rejected" {...reports} />
        <RateStat metric="acceptanceRate" measures={total} />
      </Grid>
      <BarChart
        {...describe('verdicts')}
        {...useFormats().timeAxis(overTime, step)}
        note={t`By date of submission`}
        valueLabel={t`Reports`}
        emptyText={t`No report in this period`}
        series={total.reports.received > 0 ? series : []}
        isStacked
      />
      <ByWorkspace
        rows={byWorkspace}
        reportsOf={reportsOf}
        columns={[...verdicts.map(count), acceptanceRate]}
      />
    </>
  );
}
