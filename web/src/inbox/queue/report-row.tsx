import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Badge, Icon, Inline, Stack, Text } from '@parley/ui-kit';
import { memo } from 'react';
import { DeadlineBadge } from '../../reports/deadline/deadline-badge';
import { LabelChips } from '../../reports/labels/label-chips';
import { nameOfAuthor } from '../../reports/origin/name-of-author';
import { ReportSeverity } from '../../reports/report-severity';
import { ReportStatusBadge } from '../../reports/report-status-badge';
import { ReportRow_ReportFragmentDoc, type ReportRow_ReportFragment } from './report-row.gen';

interface Props {
  report: FragmentType<ReportRow_ReportFragment>;
}

// Each move of the cursor renders the list again, and must not render its fifty rows.
export const ReportRow = memo(function ReportRow({ report }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: ReportRow_ReportFragmentDoc,
    fragmentName: 'ReportRow_report',
    from: report,
  });
  const { number, status, program, assignee } = data;

  return (
    <Stack gap={1}>
      <Stack gap={0}>
        <Text weight="medium">{data.alias ?? data.title}</Text>
        <Text size="xs" tone="neutral">
          {[`#${number}`, nameOfAuthor(data), program?.name].filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      <Inline gap={1}>
        <ReportSeverity {...data} />
        {status !== 'REVIEW_NEW' && <ReportStatusBadge status={status} />}
        {data.isBlocked && <Badge tone="warning">{t`Blocked`}</Badge>}
        <DeadlineBadge report={data} />
        <LabelChips report={data} />
        {assignee && (
          <Badge>
            <Icon name="user" size={12} />
            {assignee.username}
          </Badge>
        )}
      </Inline>
    </Stack>
  );
});
