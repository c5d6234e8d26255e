import { check, emit, loader, Refusal, viewerId, type Context } from '@parley/kit';
import { profileReasonRules } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import { requireProfile } from '../researcher/load-profile';
import { abuseReports } from './abuse-report.table';

const loadOpenReport = loader((ctx, ids) => {
  const { researcherId, reporterId, status } = abuseReports;
  return ctx.db
    .select({ id: researcherId })
    .from(abuseReports)
    .where(and(eq(reporterId, viewerId(ctx)), eq(status, 'OPEN'), inArray(researcherId, ids)));
});

export const hasOpenReport = async (ctx: Context, researcherId: string) =>
  (await loadOpenReport(ctx, researcherId)) !== null;

/** Returns the profile. */
export async function reportProfile(ctx: Context, researcherId: string, typedReason: string) {
  const reporterId = viewerId(ctx);
  if (reporterId === researcherId) throw new Refusal('FORBIDDEN');
  const { reason } = check(profileReasonRules, { reason: typedReason });
  const profile = await requireProfile(ctx, researcherId);

  await ctx.transaction(async () => {
    const [report] = await ctx.db
      .insert(abuseReports)
      .values({ researcherId, reporterId, reason, status: 'OPEN', createdAt: ctx.clock.now() })
      .onConflictDoNothing()
      .returning();
    if (!report) throw new Refusal('ALREADY_REPORTED');
    await emit(ctx, {
      type: 'profile-reported',
      subjectId: researcherId,
      abuseReportId: report.id,
    });
  });
  return profile;
}
