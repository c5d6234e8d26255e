import { badInput, check, Refusal, visibleReports, type Context } from '@parley/kit';
import { dayInUtc, originalReferenceRules } from '@parley/schema';
import { and, eq, exists, notInArray, sql } from 'drizzle-orm';
import { alias } from 'drizzle-orm/pg-core';
import * as z from 'zod/mini';
import { reports, type ReportRow } from '../report/report.table';

export interface Citation {
  reportId?: string | null;
  reference?: string | null;
  date?: string | null;
}

const citationRules = z.object({ original: originalReferenceRules });

/** The columns that make a locked report the duplicate of what is cited, if anything is. */
export async function citeOriginal(
  ctx: Context,
  report: ReportRow,
  citation?: Citation | null,
): Promise<Partial<ReportRow>> {
  if ((await ctx.db.$count(reports, eq(reports.duplicateOfId, report.id))) > 0) {
    throw new Refusal('REPORT_HAS_DUPLICATES');
  }
  if (!citation) return {};

  const { reportId, reference, date } = citation;
  if (reportId == null) return citeReference(report, reference ?? '', date ?? '');
  if (reference != null || date != null)
    throw badInput({ path: 'original', code: 'TWO_ORIGINALS' });
  return citeReport(ctx, report, reportId);
}

function citeReference({ listedAt }: ReportRow, reference: string, date: string) {
  const { original } = check(citationRules, { original: { reference, date } });
  if (original.date > dayInUtc(listedAt)) {
    throw badInput({ path: 'original.date', code: 'AFTER_SUBMISSION' });
  }
  return { duplicateReference: original.reference, duplicateReferenceDate: original.date };
}

/**
 * The lock keeps the original from becoming a duplicate meanwhile. It is only ever taken on an
 * earlier report than the one already held, so two rejections can't deadlock.
 */
async function citeReport(ctx: Context, report: ReportRow, id: string) {
  const [original] = await ctx.db
    .select({ id: reports.id })
    .from(reports)
    .where(and(eq(reports.id, id), visibleReports(ctx, reports), canBeOriginalOf(ctx, report.id)))
    .for('share');
  if (!original) throw badInput({ path: 'original.reportId', code: 'NOT_AN_ORIGINAL' });
  return { duplicateOfId: original.id };
}

/** The earlier reports of this one's organization that are neither duplicates nor withdrawn. */
export function canBeOriginalOf(ctx: Context, id: string) {
  const duplicate = alias(reports, 'duplicate');
  const laterReport = ctx.db
    .select({ id: duplicate.id })
    .from(duplicate)
    .where(
      and(
        eq(duplicate.id, id),
        visibleReports(ctx, duplicate),
        eq(duplicate.organizationId, reports.organizationId),
        sql`(${reports.submittedAt}, ${reports.number}) < (${duplicate.submittedAt}, ${duplicate.number})`,
      ),
    );
  return and(notInArray(reports.acceptance, ['DUPLICATE', 'WITHDRAWN']), exists(laterReport));
}
