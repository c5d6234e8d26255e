import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import {
  Badge,
  Inline,
  Link,
  RelativeTime,
  Stack,
  Table,
  Text,
  type TableProps,
} from '@parley/ui-kit';
import { paths } from '../paths';
import { DeadlineBadge } from '../reports/deadline/deadline-badge';
import { LabelChips } from '../reports/labels/label-chips';
import { nameOfAuthor } from '../reports/origin/name-of-author';
import { ReportSeverity } from '../reports/report-severity';
import { ReportStatusBadge } from '../reports/report-status-badge';
import { verdicts } from '../reports/verdicts';
import { nameOfType } from '../reports/vulnerability-type';
import { useViewer } from '../session/viewer';
import { NoReports } from './no-reports';
import type { SortKey } from './read-address';
import { ReportTable_ReportFragmentDoc, type ReportTable_ReportFragment } from './report-table.gen';

type Report = ReportTable_ReportFragment;

export interface ReportTableProps extends Pick<
  TableProps<unknown, SortKey>,
  'sort' | 'onSortChange'
> {
  reports: FragmentType<Report>[];
  /** Leaves out the program's name, where the page already gives it. */
  isOfProgram?: boolean;
}

export function ReportTable({ reports, isOfProgram = false, ...sorting }: ReportTableProps) {
  const { t } = useLingui();
  const isResearcher = useViewer().kind === 'RESEARCHER';
  const { data } = useSuspenseFragment({
    fragment: ReportTable_ReportFragmentDoc,
    fragmentName: 'ReportTable_report',
    from: reports,
  });
  if (data.length === 0) return <NoReports isOfProgram={isOfProgram} />;

  const isByActivity = sorting.sort?.key === 'activity';
  return (
    <Table
      label={t`Reports`}
      rows={data}
      {...sorting}
      rowHref={({ id }) => paths.report(id)}
      hiddenColumns={isResearcher ? ['assignee'] : []}
      columns={[
        {
          header: t`Report`,
          sortKey: 'name',
          cell: (report) => <Summary report={report} isOfProgram={isOfProgram} />,
        },
        {
          header: t`Severity`,
          sortKey: 'severity',
          firstDirection: 'descending',
          cell: (report) => <ReportSeverity {...report} />,
        },
        { header: t`Status`, sortKey: 'status', cell: (report) => <Status {...report} /> },
        {
          header: t`Deadline`,
          sortKey: 'due',
          cell: (report) => <DeadlineBadge report={report} namesStage />,
        },
        {
          id: 'assignee',
          header: t`Assignee`,
          isLabelledOnPhone: true,
          cell: ({ assignee }) => assignee && <Text size="sm">{assignee.username}</Text>,
        },
        {
          header: isByActivity ? t`Last activity` : t`Date`,
          sortKey: isByActivity ? 'activity' : 'date',
          firstDirection: 'descending',
          align: 'end',
          cell: ({ updatedAt, submittedAt, createdAt }) => (
            <Text size="sm" tone="neutral">
              <RelativeTime value={isByActivity ? updatedAt : (submittedAt ?? createdAt)} />
            </Text>
          ),
        },
      ]}
    />
  );
}

function Summary({ report, isOfProgram }: { report: Report; isOfProgram: boolean }) {
  const { id, number, title, alias, program, author, vulnerabilityType } = report;
  const { t, i18n } = useLingui();
  const isOwn = useViewer().id === author?.id;
  const facts = [
    number && `#${number}`,
    !isOfProgram && program?.name,
    !isOwn && nameOfAuthor(report),
    report.origin?.reference,
    vulnerabilityType && nameOfType(vulnerabilityType.code, i18n.locale),
  ];
  return (
    <Stack gap={1}>
      <Stack gap={0}>
        <Text weight="medium">
          <Link variant="quiet" href={paths.report(id)}>
            {alias ?? (title.trim() || t`Untitled report`)}
          </Link>
        </Text>
        <Text size="sm" tone="neutral">
          {facts.filter(Boolean).join(' · ')}
        </Text>
      </Stack>
      <LabelChips report={report} />
    </Stack>
  );
}

/** With what the status alone leaves unsaid: why it is closed, or that it is held up. */
function Status({ status, acceptance, isBlocked, deferredReward }: Report) {
  const { t } = useLingui();
  const isDropped = status === 'CLOSED' && acceptance !== 'NOT_REVIEWED' && acceptance !== 'TO_FIX';
  return (
    <Inline gap={1}>
      <ReportStatusBadge status={status} />
      {isDropped && <Badge>{t(verdicts[acceptance].label)}</Badge>}
      {deferredReward && <Badge>{t`Reward deferred`}</Badge>}
      {isBlocked && <Badge tone="caution">{t`Blocked`}</Badge>}
    </Inline>
  );
}
