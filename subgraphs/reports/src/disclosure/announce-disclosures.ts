import { defineChore, type Context } from '@parley/kit';
import { and, eq, inArray, lte, not } from 'drizzle-orm';
import { forEachReport } from '../report/for-each-report';
import { reports } from '../report/report.table';
import { recordStep } from '../timeline/record-step';
import { disclosureVersions as versions } from './disclosure.table';

const isUntold = ({ clock }: Context) =>
  and(
    eq(versions.status, 'AGREED'),
    not(versions.isAnnounced),
    lte(versions.publicFrom, clock.now()),
  );

/** Tells both sides of a locked report that a version has appeared, once. */
export async function announceIfPublic(ctx: Context, reportId: string) {
  const appeared = await ctx.db
    .update(versions)
    .set({ isAnnounced: true })
    .where(and(eq(versions.reportId, reportId), isUntold(ctx)))
    .returning({ id: versions.id });
  if (appeared.length > 0) await recordStep(ctx, reportId, { type: 'DISCLOSURE_PUBLISHED' });
}

/** The clock alone makes a version public. This only spreads the news. */
export const announceDisclosures = defineChore('reports.announceDisclosures', (ctx) => {
  const due = ctx.db.select({ id: versions.reportId }).from(versions).where(isUntold(ctx));
  return forEachReport(ctx, inArray(reports.id, due), ({ id }) => announceIfPublic(ctx, id));
});
