import { useQuery } from '@apollo/client/react';
import { Trans, useLingui } from '@lingui/react/macro';
import { Card, EmptyState, Page } from '@parley/ui-kit';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { PlanRequestCard, statuses } from './plan-request-card';
import { PlanRequestsPageDocument } from './plan-pages.gen';

const closedStatuses = ['CONFIRMED', 'REFUSED', 'WITHDRAWN'] as const;

export function PlanRequestsPage() {
  const { t } = useLingui();
  const list = useList();
  const status = closedStatuses.find((value) => value === list.get('status'));
  const result = useQuery(PlanRequestsPageDocument, {
    variables: { status, search: list.search, after: list.after },
  });
  const options = closedStatuses.map((value) => ({ value, label: t(statuses[value].label) }));

  return (
    <Page
      title={t`Plan changes`}
      summary={t`Settle the billing outside Parley, then confirm or refuse. The oldest request comes first.`}
    >
      <List
        list={list}
        searchLabel={t`Search by organization`}
        filters={[
          { name: 'status', label: t`Status`, allLabel: t`Waiting for a decision`, options },
        ]}
        result={result}
        value={result.data?.planRequests}
        skeleton="table"
      >
        {(requests) =>
          requests.length > 0 ? (
            requests.map((request) => (
              <PlanRequestCard
                key={request.id}
                request={request}
                catalogue={result.data?.planCatalogue}
              />
            ))
          ) : (
            <Card>
              <EmptyState icon="inbox" title={t`No request is waiting`}>
                <Trans>Owners ask for another plan from their subscription page.</Trans>
              </EmptyState>
            </Card>
          )
        }
      </List>
    </Page>
  );
}
