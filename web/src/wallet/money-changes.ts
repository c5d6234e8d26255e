import type { ReportEventType } from '@parley/schema';
import { useEffect } from 'react';
import { filter, fromEvent, interval, merge } from 'rxjs';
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
  useMoneyPolling(refetch);
}

/** Refills, missions and payouts have no stream of events, so a page in sight asks again. */
export function useMoneyPolling(refetch: () => Promise<unknown>) {
  useEffect(() => {
    const subscription = merge(interval(60_000), fromEvent(document, 'visibilitychange'))
      .pipe(filter(() => !document.hidden))
      .subscribe(() => void refetch());
    return () => subscription.unsubscribe();
  }, [refetch]);
}
