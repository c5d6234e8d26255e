import { useFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { limits } from '@parley/schema';
import { FigureTable } from '@parley/ui-kit';
import { useMetrics } from '../figures/metrics';
import { noFigure, useFormats } from '../figures/use-formats';
import { stageNames } from '../reports/deadline/stage-names';
import { describeTarget } from './describe-target';
import { ResponseTimes_ProgramFragmentDoc } from './response-times.gen';
import { stagesOf } from './stages';

/** With fewer reports, a median says more about them than about the team. */
const enough = 5;

/** A program's targets beside how it has kept to them. `ProgramPages` fetches them. */
export function ResponseTimes({ programId }: { programId: string }) {
  const { t } = useLingui();
  const format = useFormats();
  const describe = useMetrics();
  const { data, complete } = useFragment({
    fragment: ResponseTimes_ProgramFragmentDoc,
    fragmentName: 'ResponseTimes_program',
    from: { __typename: 'Program', id: programId },
  });
  if (!complete || !data.responseTargets || !data.responseTimes) return null;
  const { type, responseTargets: targets, responseTimes } = data;

  const stages = stagesOf(type).flatMap((stage) =>
    responseTimes.filter((time) => time.stage === stage.stage).map((time) => ({ stage, time })),
  );
  const rows = stages.map(({ stage, time }) => {
    const [onTime, judged] = [format.count(time.onTime), format.count(time.onTime + time.late)];
    return [
      { text: t(stageNames[stage.stage]), explanation: t(stage.span) },
      describeTarget(stage, targets),
      ...[time.median, time.percentile90].map((seconds) =>
        time.done < enough ? noFigure : format.duration(seconds),
      ),
      time.onTime + time.late > 0 ? t`${onTime} of ${judged}` : noFigure,
      format.count(time.overdue),
    ];
  });

  const days = limits.responseTimeDays;
  const scarce = stages.filter(({ time }) => time.done < enough).length;
  const caveat =
    scarce === stages.length
      ? t`There are too few reports yet to tell how fast this team answers.`
      : t`A stage that fewer than ${enough} reports have finished shows no time.`;

  return (
    <FigureTable
      title={t`Response times`}
      explanation={t`Times include weekends, but no wait for the researcher’s answer. Spam is left out.`}
      note={[t`Measured over the last ${days} days.`, ...(scarce > 0 ? [caveat] : [])].join(' ')}
      headers={[
        t`Stage`,
        t({ message: 'Target', context: 'time' }),
        ...(['median', 'percentile90'] as const)
          .map(describe)
          .map(({ title, explanation }) => ({ text: title, explanation })),
        {
          text: t`On time`,
          explanation: t`A report that is still waiting past its target counts as late.`,
        },
        t`Overdue now`,
      ]}
      rows={rows}
    />
  );
}
