import { useQuery } from '@apollo/client/react';
import { useState } from 'react';
import type { ListState } from '../lists/use-list';
import { useReportEvents } from '../reports/use-report-events';
import { listingOf } from './filters/read-address';
import { InboxQueueDocument, InboxSetupDocument } from './inbox-page.gen';

/** The list, which follows every event, and beside it what is asked for once. */
export function useInboxQueries(list: ListState, organizationId: string) {
  const listing = listingOf(list, organizationId);
  const queue = useQuery(InboxQueueDocument, { variables: { ...listing, organizationId } });
  useReportEvents(queue.refetch);

  const [opening] = useState({ ...listing, opensFirst: !list.get('report') });
  const setup = useQuery(InboxSetupDocument, { variables: { ...opening, organizationId } });

  return { queue, setup, listingName: queue.loading ? undefined : JSON.stringify(listing) };
}
