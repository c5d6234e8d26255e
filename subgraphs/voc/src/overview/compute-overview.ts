import { only, programsWith, type Context } from '@parley/kit';
import { acceptReasons, rejectReasons } from '@parley/schema';
import { and, count, eq, inArray, sql, sum, type SQL } from 'drizzle-orm';
import { reportFigures } from '../figures/report-figures.table';
import type { OrganizationOverview } from './overview.type';

const countWhere = (condition: SQL) => sql`count(*) filter (where ${condition})`.mapWith(Number);

/** Counts only the programs whose metrics the viewer may see. */
export async function computeOverview(
  ctx: Context,
  organizationId: string,
): Promise<OrganizationOverview> {
  const { status, acceptance, cost, currency } = reportFigures;
  const visible = and(
    eq(reportFigures.organizationId, organizationId),
    inArray(reportFigures.programId, programsWith(ctx, 'metrics:view')),
  );

  const counts = only(
    await ctx.db
      .select({
        receivedReports: count(),
        newReports: countWhere(eq(status, 'REVIEW_NEW')),
        pendingRewardReports: countWhere(eq(status, 'REWARDING')),
        acceptedReports: countWhere(inArray(acceptance, acceptReasons)),
        rejectedReports: countWhere(inArray(acceptance, rejectReasons)),
        rewardedReports: count(cost),
      })
      .from(reportFigures)
      .where(visible),
  );
  const totals = await ctx.db
    .select({ amount: sum(cost).mapWith(Number), currency })
    .from(reportFigures)
    .where(visible)
    .groupBy(currency)
    .orderBy(currency);

  const totalSpent = totals.flatMap(({ amount, currency }) =>
    currency ? { amount, currency } : [],
  );
  return { totalSpent, ...counts };
}
