import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Grid, Page, Stat } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { failureOf } from '../errors/failure';
import { DayFields, isAboutDays, PeriodOrDaysPicker, readDays } from '../figures/chosen-days';
import { useFormats } from '../figures/use-formats';
import { ListPager } from '../lists/list-pager';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { ClosedDirectory } from '../researchers/closed-directory';
import { useViewer } from '../session/viewer';
import { LeaderboardPageDocument } from './leaderboard-page.gen';
import { RankStat } from './rank-stat';
import { RankingTable } from './ranking-table';
import type { RankingFieldsFragment } from './ranking-table.gen';

const usual = 'ALL_TIME';

export function LeaderboardPage() {
  const { t } = useLingui();
  const { kind } = useViewer();
  const list = useList();
  const days = readDays(list, usual);
  const hasPeriod = days.period !== undefined;
  const result = useQuery(LeaderboardPageDocument, {
    variables: { ...days, period: days.period ?? usual, after: list.after },
  });
  const title = t`Leaderboard`;
  const { code, fields: flaws } = failureOf(result.error);
  if (code === 'FORBIDDEN') return <ClosedDirectory title={title} />;

  return (
    <Page
      title={title}
      summary={t`The Strike Force’s researchers, by the kudos that their reports have earned.`}
      action={<PeriodOrDaysPicker usual={usual} />}
    >
      {!hasPeriod && <DayFields days={days} flaws={flaws} />}
      {!flaws.some(isAboutDays) && (
        <Loaded result={result} value={result.data?.leaderboard && result.data} skeleton="table">
          {({ leaderboard, viewer }) =>
            leaderboard && (
              <>
                {kind === 'RESEARCHER' && <OwnPlace ranking={viewer?.ranking ?? null} />}
                <RankingTable
                  label={title}
                  rankings={leaderboard.nodes}
                  profileOf={({ user }) => (user ? paths.researcher(user.id) : undefined)}
                />
                <ListPager list={list} page={leaderboard} />
              </>
            )
          }
        </Loaded>
      )}
    </Page>
  );
}

function OwnPlace({ ranking }: { ranking: RankingFieldsFragment | null }) {
  const { t } = useLingui();
  const format = useFormats();
  return (
    <Grid cells="small">
      <RankStat ranking={ranking} />
      <Stat label={t`Your kudos`}>{format.count(ranking?.kudos ?? 0)}</Stat>
      <Stat label={t`Your accepted reports`}>
        {format.count(ranking?.acceptedReportCount ?? 0)}
      </Stat>
    </Grid>
  );
}
