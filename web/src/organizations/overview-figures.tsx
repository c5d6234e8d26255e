import { useLingui } from '@lingui/react/macro';
import type { TimeStep } from '@parley/schema';
import { Grid, Section, Stack } from '@parley/ui-kit';
import {
  ReportStages,
  RiskAssessment,
  SeverityDistribution,
  TopVulnerabilities,
  Verdicts,
} from '../figures/breakdowns';
import { PeriodPicker, periodNames, type PeriodChoice } from '../figures/period-picker';
import { ProcessingTimes } from '../figures/processing-times';
import type { LinkTo } from '../figures/report-links';
import { ReportsOverTime } from '../figures/reports-over-time';
import { CumulatedRewards, Expenses } from '../figures/spending-charts';
import { CountStat, MetricStat, RateStat, SpendingStat, UnfixedStat } from '../figures/stats';
import { TypesOverTime } from '../figures/types-over-time';
import { paths } from '../paths';
import { addressOf } from '../report-list/write-address';
import { Balances } from '../wallet/balances';
import type { OverviewPageQuery } from './overview-page.gen';

interface Props {
  organization: NonNullable<OverviewPageQuery['organization']>;
  period: PeriodChoice;
  timesPeriod: PeriodChoice;
  step: TimeStep;
}

export function OverviewFigures({ organization, period, timesPeriod, step }: Props) {
  const { t } = useLingui();
  const { id, viewerRole, wallets, allTime, inPeriod, timed, year } = organization;
  if (!allTime || !inPeriod || !timed || !year) return null;

  // A program can lower anyone but the owner to a role that reads its reports and not its figures.
  const scope = viewerRole === 'OWNER' ? {} : ({ isMeasured: true } as const);
  const linkTo: LinkTo = (filter) =>
    addressOf(paths.organizationReports(id), { ...filter, ...scope });
  const now = { measures: allTime.total, linkTo };
  const chosen = { measures: inPeriod.total, linkTo };

  return (
    <>
      <Grid cells="small">
        <CountStat metric="new" hint={t`Nobody has begun their review`} {...now} />
        <CountStat metric="awaitingReward" hint={t`Accepted and still unpaid`} {...now} />
        <UnfixedStat {...now} />
        {wallets && (
          <MetricStat
            metric="balance"
            hint={t`Rewards are paid from it`}
            href={paths.walletPage(id, 'balance')}
          >
            <Balances wallets={wallets} />
          </MetricStat>
        )}
      </Grid>
      <Section title={t`Trends`} action={<PeriodPicker {...period} />}>
        <Stack>
          <Grid cells="small">
            <CountStat metric="received" {...chosen} />
            <RateStat metric="relevance" {...chosen} />
            <CountStat metric="rewarded" {...chosen} />
            <SpendingStat metric="cost" spending={inPeriod.total.spending} />
          </Grid>
          <ReportsOverTime steps={inPeriod.overTime} step={step} linkTo={linkTo} />
          <Grid cells="half">
            <SeverityDistribution {...chosen} />
            <Verdicts {...chosen} />
            <TopVulnerabilities
              types={inPeriod.topVulnerabilities}
              span={inPeriod.total.span}
              linkTo={linkTo}
            />
            <ReportStages {...chosen} />
          </Grid>
          <TypesOverTime
            commonest={inPeriod.topVulnerabilities}
            steps={inPeriod.overTime}
            step={step}
            linkTo={linkTo}
          />
        </Stack>
      </Section>
      <Section title={t`Backlog and pace`}>
        <Grid cells="half">
          <RiskAssessment {...now} note={t(periodNames.ALL_TIME)} />
          <ProcessingTimes
            times={timed.total.times}
            action={<PeriodPicker {...timesPeriod} label={t`Period of the processing times`} />}
          />
        </Grid>
      </Section>
      <Section title={t`Spending`}>
        <Grid cells="half">
          <CumulatedRewards
            steps={year.overTime}
            step="MONTH"
            note={t(periodNames.LAST_12_MONTHS)}
          />
          <Expenses
            steps={year.overTime.slice(-6)}
            step="MONTH"
            note={t(periodNames.LAST_6_MONTHS)}
          />
        </Grid>
      </Section>
    </>
  );
}
