import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  ButtonLink,
  Card,
  EmptyState,
  Link,
  RelativeTime,
  SeverityBadge,
  Stack,
  Table,
  Text,
  type TableProps,
} from '@parley/ui-kit';
import { paths } from '../paths';
import { useViewer } from '../session/viewer';
import { ReportStatusBadge } from '../reports/report-status-badge';
import { ReportTable_ReportFragmentDoc, type ReportTable_ReportFragment } from './report-table.gen';

export interface ReportTableProps extends Pick<
  TableProps<unknown, 'date'>,
  'sort' | 'onSortChange'
> {
  reports: FragmentType<ReportTable_ReportFragment>[];
}

export function ReportTable({ reports, ...sorting }: ReportTableProps) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({ fragment: ReportTable_ReportFragmentDoc, from: reports });
  if (data.length === 0) return <NoReports />;

  return (
    <Table
      label={t`Reports`}
      rows={data}
      {...sorting}
      rowHref={({ id }) => paths.report(id)}
      columns={[
        { header: t`Report`, cell: (report) => <Summary {...report} /> },
        { header: t`Severity`, cell: ({ cvss }) => cvss && <SeverityBadge {...cvss} /> },
        { header: t`Status`, cell: ({ status }) => <ReportStatusBadge status={status} /> },
        {
          header: t`Date`,
          sortKey: sorting.sort && 'date',
          align: 'end',
          cell: ({ submittedAt, createdAt }) => (
            <Text size="sm" tone="neutral">
              <RelativeTime value={submittedAt ?? createdAt} />
            </Text>
          ),
        },
      ]}
    />
  );
}

function Summary({ id, title, program, author }: ReportTable_ReportFragment) {
  const { t } = useLingui();
  const isOwn = useViewer().id === author?.id;
  return (
    <Stack gap={0}>
      <Text weight="medium">
        <Link variant="quiet" href={paths.report(id)}>
          {title.trim() || t`Untitled report`}
        </Link>
      </Text>
      <Text size="sm" tone="neutral">
        {[program?.name, !isOwn && author?.username].filter(Boolean).join(' · ')}
      </Text>
    </Stack>
  );
}

function NoReports() {
  const { t } = useLingui();
  const isResearcher = useViewer().kind === 'RESEARCHER';
  return (
    <Card>
      <EmptyState
        icon="inbox"
        title={t`No reports yet`}
        action={
          isResearcher && (
            <ButtonLink href={paths.programs}>
              <Trans>Browse programs</Trans>
            </ButtonLink>
          )
        }
      >
        {isResearcher
          ? t`Choose a program, and report your first vulnerability.`
          : t`Reports appear here as soon as researchers submit them.`}
      </EmptyState>
    </Card>
  );
}
