import { check, contains, paginate, visibleReports, type Context } from '@parley/kit';
import { reportSearchRules } from '@parley/schema';
import { and, eq, or } from 'drizzle-orm';
import type { ReportListArgs } from './report.input';
import { reports } from './report.table';

export function listReports(ctx: Context, { filter, sort, ...page }: ReportListArgs) {
  const { programId, organizationId } = filter ?? {};
  return paginate(ctx, page, {
    table: reports,
    where: and(
      visibleReports(ctx, reports),
      programId == null ? undefined : eq(reports.programId, programId),
      organizationId == null ? undefined : eq(reports.organizationId, organizationId),
      ...searchedWords(filter?.search ?? '').map(mentions),
    ),
    orderBy: [reports.listedAt, reports.id],
    direction: sort?.direction ?? 'DESCENDING',
  });
}

function searchedWords(search: string) {
  check(reportSearchRules, { search });
  return search.split(/\s+/).filter(Boolean);
}

function mentions(word: string) {
  const { title, scopeUrl, abstract, poc, remediation } = reports;
  return or(...[title, scopeUrl, abstract, poc, remediation].map((text) => contains(text, word)));
}
