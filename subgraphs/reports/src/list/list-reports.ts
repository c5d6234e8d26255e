import { check, contains, paginate, viewerKind, visibleReports, type Context } from '@parley/kit';
import { reportSearchRules } from '@parley/schema';
import { and, eq, or } from 'drizzle-orm';
import { reports } from '../report/report.table';
import type { ReportListArgs } from './list.input';

export async function listReports(ctx: Context, { filter, sort, ...page }: ReportListArgs) {
  const { programId, organizationId } = filter ?? {};
  const words = searchedWords(filter?.search ?? '');
  const texts = words.length > 0 ? await searchedTexts(ctx) : [];
  return paginate(ctx, page, {
    table: reports,
    where: and(
      visibleReports(ctx, reports),
      programId == null ? undefined : eq(reports.programId, programId),
      organizationId == null ? undefined : eq(reports.organizationId, organizationId),
      ...words.map((word) => or(...texts.map((text) => contains(text, word)))),
    ),
    orderBy: [reports.listedAt, reports.id],
    direction: sort?.direction ?? 'DESCENDING',
  });
}

function searchedWords(search: string) {
  check(reportSearchRules, { search });
  return search.split(/\s+/).filter(Boolean);
}

/** An admin searches titles alone: guess by guess, a search would read a text and leave no trace. */
async function searchedTexts(ctx: Context) {
  const { title, scopeUrl, abstract, poc, remediation } = reports;
  const isAdmin = (await viewerKind(ctx)) === 'ADMIN';
  return isAdmin ? [title] : [title, scopeUrl, abstract, poc, remediation];
}
