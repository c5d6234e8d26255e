import { useApolloClient } from '@apollo/client/react';
import type { ReportEventType } from '@parley/schema';
import { useEffect } from 'react';
import { auditTime } from 'rxjs';
import { NotificationReceivedDocument } from '../notifications/bell.gen';
import { useReportEvents } from '../reports/use-report-events';

/** For a mutation that moves money, which shows in the side menu as well as on the page. */
export const refreshMoney = { refetchQueries: 'active', awaitRefetchQueries: true } as const;

const types: ReportEventType[] = [
  'report-submitted',
  'report-accepted',
  'report-rejected',
  'report-cvss-changed',
  'report-rewarded',
  'report-reward-skipped',
  'report-reward-deferred',
  'report-reward-cancelled',
  'report-reward-reversed',
  'report-bonus-paid',
];

/** Refetches when a balance or an estimate may have changed. */
export function useMoneyChanges(refetch: () => Promise<unknown>) {
  useReportEvents(refetch, { type: types });
  useMoneyNews(refetch);
}

/** Refills, missions and payouts have no stream of their own, but each sends a notification. */
export function useMoneyNews(refetch: () => Promise<unknown>) {
  const client = useApolloClient();
  useEffect(() => {
    const subscription = client
      .subscribe({ query: NotificationReceivedDocument })
      .pipe(auditTime(300))
      .subscribe(() => void refetch());
    return () => subscription.unsubscribe();
  }, [client, refetch]);
}
