import { useApolloClient } from '@apollo/client/react';
import type { ReportEventType } from '@parley/schema';
import { useEffect } from 'react';
import { auditTime, filter } from 'rxjs';
import { ReportEventsDocument } from './use-report-events.gen';

interface Options {
  reportId?: string;
  /** A list must be the same one at each render. */
  type?: ReportEventType | readonly ReportEventType[];
  /** In milliseconds. The events that arrive within it cause one refetch. */
  delay?: number;
}

/** Refetches a query when something happens to a report. All callers share one subscription. */
export function useReportEvents(
  refetch: () => Promise<unknown>,
  { reportId, type, delay = 300 }: Options = {},
) {
  const client = useApolloClient();
  useEffect(() => {
    const subscription = client
      .subscribe({ query: ReportEventsDocument })
      .pipe(
        filter(({ data }) => !reportId || data?.reportEvents.report?.id === reportId),
        filter(({ data }) => !type || [type].flat().some((one) => one === data?.reportEvents.type)),
        auditTime(delay),
      )
      .subscribe(() => void refetch());
    return () => subscription.unsubscribe();
  }, [client, refetch, reportId, type, delay]);
}
