import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Badge, Stack, Text } from '@parley/ui-kit';
import {
  DeadlineBadge_ReportFragmentDoc,
  type DeadlineBadge_ReportFragment,
} from './deadline-badge.gen';
import { DueBadge } from './due-badge';
import { stageNames } from './stage-names';

interface Props {
  report: FragmentType<DeadlineBadge_ReportFragment>;
  /** Adds a line that says what is due. */
  namesStage?: boolean;
}

/** When the team's next step is due, or that the clocks are paused. Nothing if it owes nothing. */
export function DeadlineBadge({ report, namesStage }: Props) {
  const { t } = useLingui();
  const { status, deadline, informationRequest } = useSuspenseFragment({
    fragment: DeadlineBadge_ReportFragmentDoc,
    from: report,
  }).data;

  if (informationRequest) return <Badge tone="info">{t`Needs information`}</Badge>;
  if (status === 'REMEDIATION_DOUBLE_CHECK_PENDING') return <Badge>{t`Clock paused`}</Badge>;
  if (!deadline?.dueAt) return null;

  const badge = <DueBadge dueAt={deadline.dueAt} isLate={deadline.isLate} />;
  if (!namesStage) return badge;
  return (
    <Stack gap={0}>
      {badge}
      <Text size="sm" tone="neutral">
        {t(stageNames[deadline.stage])}
      </Text>
    </Stack>
  );
}
