import { check, paginate, visibleReports, type Context, type PageArgs } from '@parley/kit';
import { reportSearchRules } from '@parley/schema';
import { and, eq, ilike, or } from 'drizzle-orm';
import type { ReportFilter } from './report.input';
import { reports } from './report.table';

export function listReports(ctx: Context, page: PageArgs, filter: ReportFilter) {
  const { programId, organizationId } = filter;
  return paginate(ctx, page, {
    table: reports,
    where: and(
      visibleReports(ctx, reports),
      programId == null ? undefined : eq(reports.programId, programId),
      organizationId == null ? undefined : eq(reports.organizationId, organizationId),
      ...searchedWords(filter).map(mentions),
    ),
    orderBy: [reports.listedAt, reports.id],
    direction: 'desc',
  });
}

function searchedWords(filter: ReportFilter) {
  const { search } = check(reportSearchRules, { search: filter.search ?? '' });
  return search.split(/\s+/).filter(Boolean);
}

function mentions(word: string) {
  const pattern = `%${word.replaceAll(/[\\%_]/g, '\\$&')}%`;
  const { title, scopeUrl, abstract, poc, remediation } = reports;
  return or(...[title, scopeUrl, abstract, poc, remediation].map((text) => ilike(text, pattern)));
}
