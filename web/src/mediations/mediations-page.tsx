import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Link, Page, RelativeTime, Stack, Table, Text } from '@parley/ui-kit';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { useReportEvents } from '../reports/use-report-events';
import { MediationsPageDocument, type MediationsPageQuery } from './mediations-page.gen';
import { subjectNames } from './subject-names';

type Mediation = NonNullable<MediationsPageQuery['mediations']>['nodes'][number];

export function MediationsPage() {
  const { t } = useLingui();
  const list = useList();
  const isResolved = list.get('status') === 'RESOLVED';
  const result = useQuery(MediationsPageDocument, { variables: { isResolved, after: list.after } });
  useReportEvents(result.refetch, { type: 'report-mediation-requested' });

  return (
    <Page
      title={t`Mediations`}
      summary={t`The oldest come first. Open a report to read the request and give the outcome: its organization’s audit log records your reading.`}
    >
      <List
        list={list}
        filters={[
          {
            name: 'status',
            label: t`Status`,
            allLabel: t`Waiting for an outcome`,
            options: [{ value: 'RESOLVED', label: t`Resolved` }],
          },
        ]}
        result={result}
        value={result.data?.mediations}
        skeleton="table"
      >
        {(mediations) =>
          mediations.length > 0 ? (
            <Table
              label={t`Mediations`}
              rows={mediations}
              rowHref={({ report }) => (report ? paths.report(report.id) : paths.reports)}
              columns={[
                { header: t`Report`, cell: (mediation) => <ReportCell {...mediation} /> },
                { header: t`Subject`, cell: ({ subject }) => t(subjectNames[subject]) },
                {
                  header: t`Asked by`,
                  cell: ({ side }) => (side === 'TEAM' ? t`Team` : t`Researcher`),
                },
                {
                  header: isResolved ? t`Resolved` : t`Due`,
                  align: 'end',
                  cell: ({ resolvedAt, endsAt }) => <RelativeTime value={resolvedAt ?? endsAt} />,
                },
              ]}
            />
          ) : (
            <EmptyCard icon="flag" title={t`No mediation is waiting`}>
              {t`When a researcher or a team asks for one, it appears here.`}
            </EmptyCard>
          )
        }
      </List>
    </Page>
  );
}

function ReportCell({ report }: Mediation) {
  return (
    report && (
      <Stack gap={0}>
        <Text weight="medium">
          <Link variant="quiet" href={paths.report(report.id)}>
            #{report.number} {report.title}
          </Link>
        </Text>
        <Text size="sm" tone="neutral">
          {report.program?.name}
        </Text>
      </Stack>
    )
  );
}
