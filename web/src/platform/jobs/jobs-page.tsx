import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { List } from '../../lists/list';
import { useList } from '../../lists/use-list';
import { consolePolling } from '../polling';
import { JobTable } from './job-table';
import { JobsPageDocument } from './jobs-page.gen';

export function JobsPage() {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(JobsPageDocument, {
    variables: { search: list.search, after: list.after },
    ...consolePolling,
  });

  return (
    <Page
      title={t`Failed jobs`}
      summary={t`Background work that has failed. Each job is tried again, less and less often, and leaves this list when it succeeds.`}
    >
      <List
        list={list}
        searchLabel={t`Search by task`}
        result={result}
        value={result.data?.failedJobs}
        skeleton="table"
      >
        {(jobs) => <JobTable jobs={jobs} />}
      </List>
    </Page>
  );
}
