import { only, type Context } from '@parley/kit';
import { severities, type Currency, type Period, type Severity } from '@parley/schema';
import { programFacts } from '@parley/schema/views';
import { and, countDistinct, eq, inArray, min, sql, type SQL } from 'drizzle-orm';
import { paymentFigures, reportFigures, shareFigures } from '../read-model/read-model.table';
import { summarizeRows } from '../rollup/summarize';
import { submissions, vulnerabilities } from '../rollup/topics';
import { averageOf, sumOf } from './metrics';
import { stepsOf } from './over-time';
import { asReportFigures, asVulnerabilityCounts } from './read-summaries';
import { during, placeAmong, spanOfPeriod, type Span } from './span';

export interface OwnSelection {
  reports: SQL | undefined;
  /** On shares, joined to their payments. */
  shares: SQL | undefined;
  span: Span;
}

/** The reports that they wrote, and the payments that they had a share of. A wallet keeps to its currency. */
export function selectOwn(
  ctx: Context,
  userId: string,
  period: Period,
  currency?: Currency | null,
): OwnSelection {
  const { db } = ctx;
  const paying =
    currency &&
    db
      .select({ id: programFacts.id })
      .from(programFacts)
      .where(eq(programFacts.currency, currency));
  return {
    span: spanOfPeriod(ctx, period),
    reports: and(
      eq(reportFigures.authorId, userId),
      paying ? inArray(reportFigures.programId, paying) : undefined,
    ),
    shares: and(
      eq(shareFigures.researcherId, userId),
      currency ? eq(paymentFigures.currency, currency) : undefined,
    ),
  };
}

const wereSubmitted = ({ reports, span }: OwnSelection) =>
  and(reports, during(reportFigures.submittedAt, span));

export const countOwnReports = async (ctx: Context, own: OwnSelection) =>
  asReportFigures(await summarizeRows(ctx, submissions, wereSubmitted(own)));

export const ownTopVulnerabilities = async (ctx: Context, own: OwnSelection, first: number) =>
  asVulnerabilityCounts(await summarizeRows(ctx, vulnerabilities, wereSubmitted(own))).slice(
    0,
    first,
  );

const { currency, paidAt, reportId } = paymentFigures;
const isShareOfIt = eq(shareFigures.paymentId, paymentFigures.id);
const areTheirs = ({ shares, span }: OwnSelection) => and(shares, during(paidAt, span));

export const earningsOf = ({ db }: Context, own: OwnSelection) =>
  db
    .select({ currency, amount: sumOf(shareFigures.amount) })
    .from(paymentFigures)
    .innerJoin(shareFigures, isShareOfIt)
    .where(areTheirs(own))
    .groupBy(currency)
    .orderBy(currency);

/** Gravest first. */
export async function averageRewardsOf({ db }: Context, own: OwnSelection) {
  const severity = sql<Severity>`coalesce(${reportFigures.severity}, 'NONE')`;
  const rows = await db
    .select({
      severity,
      currency,
      total: sumOf(shareFigures.amount),
      reportCount: countDistinct(reportId),
    })
    .from(paymentFigures)
    .innerJoin(shareFigures, isShareOfIt)
    .innerJoin(reportFigures, eq(reportFigures.id, reportId))
    .where(areTheirs(own))
    .groupBy(severity, currency)
    .orderBy(currency);
  return rows
    .toSorted((one, other) => severities.indexOf(other.severity) - severities.indexOf(one.severity))
    .map((row) => ({
      ...row,
      amount: { amount: averageOf(row.total, row.reportCount), currency: row.currency },
    }));
}

async function firstActivityOf({ db }: Context, { reports, shares }: OwnSelection) {
  const firstPaid = db
    .select({ at: min(paidAt) })
    .from(paymentFigures)
    .innerJoin(shareFigures, isShareOfIt)
    .where(shares);
  const first = sql`least(${min(reportFigures.submittedAt)}, ${firstPaid})`.mapWith(paidAt);
  return only(await db.select({ first }).from(reportFigures).where(reports)).first;
}

export async function kudosByMonth(ctx: Context, own: OwnSelection) {
  const { kudos, kudosEarnedAt } = reportFigures;
  const months = await stepsOf(ctx, own.span, 'MONTH', () => firstActivityOf(ctx, own));
  const earned = await ctx.db
    .select({ place: placeAmong(months, kudosEarnedAt), kudos: sumOf(kudos) })
    .from(reportFigures)
    .where(and(own.reports, during(kudosEarnedAt, own.span)))
    .groupBy(sql`1`);
  return months.map((span, place) => ({
    span,
    kudos: earned.find((month) => month.place === place)?.kudos ?? 0,
  }));
}

export async function countOwnPrograms({ db }: Context, { reports }: OwnSelection) {
  const count = countDistinct(reportFigures.programId);
  return only(await db.select({ count }).from(reportFigures).where(reports)).count;
}
