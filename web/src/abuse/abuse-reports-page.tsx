import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, Page } from '@parley/ui-kit';
import type { AbuseReportStatus } from '../api/schema.gen';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { AbuseReportCard } from './abuse-report-card';
import { AbuseReportsPageDocument } from './abuse-reports-page.gen';

export function AbuseReportsPage() {
  const { t } = useLingui();
  const list = useList();
  const options: { value: AbuseReportStatus; label: string }[] = [
    { value: 'RESOLVED', label: t`Resolved` },
    { value: 'DISMISSED', label: t`Dismissed` },
  ];
  const status = options.find(({ value }) => value === list.get('status'))?.value;
  const result = useQuery(AbuseReportsPageDocument, {
    variables: { status, search: list.search, after: list.after },
  });

  return (
    <Page
      title={t`Abuse reports`}
      summary={t`Profiles that users have reported. To suspend someone, open their account.`}
    >
      <List
        list={list}
        searchLabel={t`Search by username`}
        filters={[
          { name: 'status', label: t`Status`, allLabel: t`Waiting for a decision`, options },
        ]}
        result={result}
        value={result.data?.abuseReports}
        skeleton="table"
      >
        {(reports) =>
          reports.length > 0 ? (
            reports.map((report) => <AbuseReportCard key={report.id} report={report} />)
          ) : (
            <Card>
              <EmptyState icon="flag" title={t`No abuse report is waiting`}>
                <Trans>When someone reports a researcher’s profile, it appears here.</Trans>
              </EmptyState>
            </Card>
          )
        }
      </List>
    </Page>
  );
}
