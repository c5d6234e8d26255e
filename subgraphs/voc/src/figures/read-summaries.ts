// From summaries to the figures that the API gives.

import type { Currency } from '@parley/schema';
import { addUp, countSerials, unpackNumbers, type Summary } from '../rollup/summary';
import { averageOf, reportCounts, spendingSums } from './metrics';
import { percentile } from './percentile';

function totalsOf<Name extends string>(metrics: Record<Name, unknown>, summaries: Summary[]) {
  const totals = addUp(summaries);
  const named = Object.keys(metrics).map((name) => [name, totals.get(name) ?? 0]);
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it has each of the names
  return Object.fromEntries(named) as Record<Name, number>;
}

/** Null when there is nothing to divide by. */
const ratio = (part: number, whole: number) => (whole > 0 ? part / whole : null);

export function asReportFigures(summaries: Summary[]) {
  const counts = totalsOf(reportCounts, summaries);
  const { received, accepted, rejected } = counts;
  const bySeverity = (group: 'received' | 'accepted' | 'unfixed') => {
    const critical = counts[`${group}Critical`];
    const high = counts[`${group}High`];
    const medium = counts[`${group}Medium`];
    const low = counts[`${group}Low`];
    return { critical, high, medium, low, none: counts[group] - critical - high - medium - low };
  };
  return {
    ...counts,
    researchers: () => countSerials(summaries),
    relevance: ratio(accepted, received),
    acceptanceRate: ratio(accepted, accepted + rejected),
    receivedBySeverity: bySeverity('received'),
    acceptedBySeverity: bySeverity('accepted'),
    unfixedBySeverity: bySeverity('unfixed'),
  };
}

export function asDurations(summaries: Summary[]) {
  const seconds = unpackNumbers(summaries);
  const count = seconds.length;
  if (count === 0) return { count, average: null, median: null, percentile90: null };
  let total = 0;
  for (const one of seconds) total += one;
  return {
    count,
    average: total / count,
    median: percentile(seconds, 0.5),
    percentile90: percentile(seconds, 0.9),
  };
}

export function asSpending(currency: Currency, summaries: Summary[]) {
  const { rewards, missions, fees, cost } = totalsOf(spendingSums, summaries);
  const paidReportCount = countSerials(summaries);
  const money = (amount: number) => ({ amount, currency });
  const average = averageOf(rewards, paidReportCount);
  return {
    currency,
    paidReportCount,
    rewards: money(rewards),
    missions: money(missions),
    fees: money(fees),
    vat: money(cost - rewards - missions - fees),
    cost: money(cost),
    averageReward: average === null ? null : money(average),
  };
}

export const asVulnerabilityCounts = (summaries: Summary[]) =>
  [...addUp(summaries)]
    .map(([code, reportCount]) => ({ code, reportCount }))
    .sort((one, other) => other.reportCount - one.reportCount || (one.code < other.code ? -1 : 1));
