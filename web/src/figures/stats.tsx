import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { Money, Stat, type MoneyValue } from '@parley/ui-kit';
import type { ReactNode } from 'react';
import type { CountedReportsFragment, SpendingFieldsFragment } from './figures.gen';
import { useMetrics, type Metric } from './metrics';
import { linksIn, reportsBehind, type LinkTo } from './report-links';
import { severityBands } from './severity-bands';
import { noFigure, useFormats } from './use-formats';

interface MetricStatProps {
  metric: Metric;
  hint?: ReactNode;
  href?: string;
  children: ReactNode;
}

export function MetricStat({ metric, ...props }: MetricStatProps) {
  const { title, explanation } = useMetrics()(metric);
  return <Stat {...props} label={title} explanation={explanation} />;
}

/** The props of every widget that counts the reports of one span. */
export interface ReportsProps {
  measures: Pick<CountedReportsFragment, 'span' | 'reports'>;
  linkTo?: LinkTo;
}

type Counted = Metric & keyof CountedReportsFragment['reports'];
type Rate = 'relevance' | 'acceptanceRate';

interface CountStatProps extends ReportsProps {
  metric: Exclude<Counted, Rate>;
  hint?: ReactNode;
}

export function CountStat({ metric, measures, linkTo, hint }: CountStatProps) {
  const count = measures.reports[metric];
  const isListed = metric !== 'researchers' && metric !== 'rewarded';
  const href = isListed ? linksIn(measures.span, linkTo)(count, reportsBehind[metric]) : undefined;
  return (
    <MetricStat metric={metric} hint={hint} href={href}>
      {useFormats().count(count)}
    </MetricStat>
  );
}

export function UnfixedStat({ measures: { span, reports }, linkTo }: ReportsProps) {
  const { t } = useLingui();
  const counts = reports.unfixedBySeverity;
  const count = severityBands.reduce((sum, { field }) => sum + counts[field], 0);
  const grave = counts.critical + counts.high;
  return (
    <MetricStat
      metric="unfixed"
      href={linksIn(span, linkTo)(count, reportsBehind.unfixed)}
      hint={t`${plural(grave, { 0: 'None is high or critical', one: '# is high or critical', other: '# are high or critical' })}`}
    >
      {useFormats().count(count)}
    </MetricStat>
  );
}

export function RateStat({ metric, measures }: { metric: Rate } & Pick<ReportsProps, 'measures'>) {
  const { t } = useLingui();
  const format = useFormats();
  const { reports } = measures;
  const accepted = format.count(reports.accepted);
  const whole = format.count(
    metric === 'relevance' ? reports.received : reports.accepted + reports.rejected,
  );
  const nothing = metric === 'relevance' ? t`No report in this period` : t`No verdict yet`;
  return (
    <MetricStat
      metric={metric}
      hint={reports[metric] === null ? nothing : t`${accepted} of ${whole} accepted`}
    >
      {format.percent(reports[metric])}
    </MetricStat>
  );
}

interface MoneyStatProps {
  metric: Metric;
  /** One for each currency. */
  amounts: readonly MoneyValue[];
  hint?: ReactNode;
}

export function MoneyStat({ metric, amounts, hint }: MoneyStatProps) {
  const { t } = useLingui();
  const isEmpty = amounts.length === 0;
  return (
    <MetricStat metric={metric} hint={isEmpty ? t`No payment in this period` : hint}>
      {isEmpty ? noFigure : amounts.map((value) => <Money key={value.currency} value={value} />)}
    </MetricStat>
  );
}

interface SpendingStatProps {
  metric: 'cost' | 'rewards' | 'averageReward';
  spending: readonly SpendingFieldsFragment[];
}

export function SpendingStat({ metric, spending }: SpendingStatProps) {
  const { t } = useLingui();
  const amounts = spending.flatMap((spent) =>
    metric === 'rewards'
      ? { currency: spent.currency, amount: spent.rewards.amount + spent.missions.amount }
      : (spent[metric] ?? []),
  );
  const hint = metric === 'cost' ? t`Fees and VAT included` : t`Before fees and VAT`;
  return <MoneyStat metric={metric} amounts={amounts} hint={hint} />;
}
