// The one definition of each metric, as an aggregate over the read models.

import { acceptReasons, dropReasons, rejectReasons, type Severity } from '@parley/schema';
import {
  and,
  count,
  countDistinct,
  eq,
  inArray,
  isNotNull,
  like,
  ne,
  or,
  sql,
  type AnyColumn,
  type SQL,
} from 'drizzle-orm';
import { paymentFigures, reportFigures } from '../read-model/read-model.table';

const { status, acceptance, severity } = reportFigures;

export const isAccepted = inArray(acceptance, acceptReasons);
const isRejected = inArray(acceptance, rejectReasons);
const isClosed = eq(status, 'CLOSED');
const isFixed = and(isClosed, eq(acceptance, 'TO_FIX'));
const isUnfixed = and(ne(status, 'CLOSED'), eq(acceptance, 'TO_FIX'));

export const countWhere = (condition: SQL | undefined) =>
  sql`count(*) filter (where ${condition})`.mapWith(Number);

export const sumOf = (column: AnyColumn, condition: SQL = sql`true`) =>
  sql`coalesce(sum(${column}) filter (where ${condition}), 0)`.mapWith(Number);

/** Null when there is nothing to divide by. */
const ratio = (part: SQL, whole: SQL) => sql<number | null>`${part}::float8 / nullif(${whole}, 0)`;

function bySeverity(condition: SQL | undefined) {
  const having = (level: Severity) => countWhere(and(condition, eq(severity, level)));
  return {
    critical: having('CRITICAL'),
    high: having('HIGH'),
    medium: having('MEDIUM'),
    low: having('LOW'),
    none: countWhere(and(condition, sql`coalesce(${severity}, 'NONE') = 'NONE'`)),
  };
}

/** Over the reports that were submitted in a span, as they stand now. */
export const reportCounts = {
  received: count(),
  researchers: countDistinct(reportFigures.authorId),
  new: countWhere(eq(status, 'REVIEW_NEW')),
  toReview: countWhere(eq(acceptance, 'NOT_REVIEWED')),
  accepted: countWhere(isAccepted),
  wontFix: countWhere(eq(acceptance, 'WONT_FIX')),
  rejected: countWhere(isRejected),
  duplicates: countWhere(eq(acceptance, 'DUPLICATE')),
  notABug: countWhere(eq(acceptance, 'NOT_A_BUG')),
  outOfScope: countWhere(eq(acceptance, 'OUT_OF_SCOPE')),
  informative: countWhere(eq(acceptance, 'INFORMATIVE')),
  spam: countWhere(eq(acceptance, 'SPAM')),
  dropped: countWhere(inArray(acceptance, dropReasons)),
  rewarding: countWhere(eq(status, 'REWARDING')),
  fixing: countWhere(like(status, 'REMEDIATION%')),
  closed: countWhere(isClosed),
  fixed: countWhere(isFixed),
  awaitingReward: countWhere(or(eq(status, 'REWARDING'), sql`${reportFigures.hasDeferredReward}`)),
  rewarded: countWhere(isNotNull(reportFigures.rewardedAt)),
  relevance: ratio(countWhere(isAccepted), count()),
  acceptanceRate: ratio(countWhere(isAccepted), countWhere(or(isAccepted, isRejected))),
  receivedBySeverity: bySeverity(sql`true`),
  acceptedBySeverity: bySeverity(isAccepted),
  unfixedBySeverity: bySeverity(isUnfixed),
};

/** Each is measured on the reports for which it ended in a span, so that slow ones are not left out for ever. */
export const stages = {
  triage: { start: reportFigures.submittedAt, end: reportFigures.reviewedAt, of: undefined },
  payment: { start: reportFigures.firstAcceptedAt, end: reportFigures.rewardedAt, of: undefined },
  resolution: { start: reportFigures.submittedAt, end: reportFigures.closedAt, of: isFixed },
};
export type Stage = (typeof stages)[keyof typeof stages];

export function durationsOf({ start, end }: Stage) {
  const seconds = sql`extract(epoch from ${end} - ${start})::float8`;
  const percentile = (share: number) =>
    sql<
      number | null
    >`percentile_cont(${sql.raw(String(share))}) within group (order by ${seconds})`;
  return {
    count: count(),
    average: sql<number | null>`avg(${seconds})`,
    median: percentile(0.5),
    percentile90: percentile(0.9),
  };
}

const { amount, kind, fee, cost, reportId } = paymentFigures;
const isForReport = ne(kind, 'MISSION');

/** Over the payments of one currency that were made in a span. */
export const spendingSums = {
  rewards: sumOf(amount, isForReport),
  missions: sumOf(amount, eq(kind, 'MISSION')),
  fees: sumOf(fee),
  cost: sumOf(cost),
  paidReports: countDistinct(reportId),
};

export const averageOf = (total: number, reports: number) =>
  reports > 0 ? Math.round(total / reports) : null;
