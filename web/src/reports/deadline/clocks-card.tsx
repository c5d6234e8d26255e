import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { responseStages } from '@parley/schema';
import { Badge, Card, Description, DescriptionList, Text } from '@parley/ui-kit';
import { formatDay } from '../../locales/format-day';
import { ClocksCard_ReportFragmentDoc, type ClocksCard_ReportFragment } from './clocks-card.gen';
import { DueBadge } from './due-badge';
import { stageNames } from './stage-names';

type Clock = ClocksCard_ReportFragment['clocks'][number];

/** How the team keeps to its targets on this report. A stage that started again shows its last clock. */
export function ClocksCard({ report }: { report: FragmentType<ClocksCard_ReportFragment> }) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: ClocksCard_ReportFragmentDoc, from: report });
  const clocks = responseStages.flatMap(
    (stage) => data.clocks.findLast((clock) => clock.stage === stage) ?? [],
  );
  if (clocks.length === 0) return null;

  return (
    <Card title={t`Deadlines`}>
      <DescriptionList>
        {clocks.map((clock) => {
          const moment = clock.stoppedAt ?? clock.pausedAt ?? clock.dueAt;
          return (
            <Description key={clock.stage} term={t(stageNames[clock.stage])}>
              <State {...clock} />
              {moment && (
                <Text as="p" size="sm" tone="neutral">
                  {formatDay(moment)}
                </Text>
              )}
            </Description>
          );
        })}
      </DescriptionList>
      {clocks.some(({ pausedAt, stoppedAt }) => pausedAt && !stoppedAt) && (
        <Text size="sm" tone="neutral">
          {t`Time spent waiting for the researcher does not count.`}
        </Text>
      )}
    </Card>
  );
}

function State({ dueAt, pausedAt, stoppedAt, isDone, isLate }: Clock) {
  const { t } = useLingui();
  if (stoppedAt && !isDone) return <Badge>{t`No longer due`}</Badge>;
  if (stoppedAt && isLate) return <Badge tone="warning">{t`Done late`}</Badge>;
  if (stoppedAt) return <Badge tone="success">{dueAt ? t`Done on time` : t`Completed`}</Badge>;
  if (pausedAt) return <Badge tone="info">{t`Clock paused`}</Badge>;
  return dueAt ? <DueBadge dueAt={dueAt} isLate={isLate} /> : <Badge>{t`No deadline`}</Badge>;
}
