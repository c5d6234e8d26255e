import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { useListedOrganizationId } from '../session/viewer';
import { useReportEvents } from '../reports/use-report-events';
import { ReportTable } from './report-table';
import { ReportsPageDocument } from './reports-page.gen';
import { useProgramFilter } from './use-program-filter';

export function ReportsPage() {
  const { t } = useLingui();
  const list = useList();
  const sorting = list.sorting(['date'], { key: 'date', direction: 'descending' });
  const organizationId = useListedOrganizationId();
  const programId = list.get('program');

  const result = useQuery(ReportsPageDocument, {
    variables: {
      // A link to one program's reports works whichever organization is the current one.
      filter: { search: list.search, ...(programId ? { programId } : { organizationId }) },
      direction: sorting.sort.direction === 'ascending' ? 'ASCENDING' : 'DESCENDING',
      after: list.after,
    },
  });
  useReportEvents(result.refetch);

  return (
    <Page title={t`Reports`}>
      <List
        list={list}
        searchLabel={t`Search reports`}
        filters={[useProgramFilter(organizationId)]}
        result={result}
        value={result.data?.reports}
        skeleton="table"
      >
        {(reports) => <ReportTable reports={reports} {...sorting} />}
      </List>
    </Page>
  );
}
