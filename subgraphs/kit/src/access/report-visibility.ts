import { roleHas, rolesWith, type Permission } from '@parley/schema';
import { programRoles, reportFacts } from '@parley/schema/views';
import { and, eq, inArray, ne, or, type Column } from 'drizzle-orm';
import { viewerId, type Context } from '../context';
import { loader } from '../graphql/loader';
import { programRole, programsWith } from './roles';
import { Rule, type ScopeNeed } from './rule';

type ReportColumns = Record<'authorId' | 'programId' | 'status', Column>;

/**
 * Who sees a report: its author and, once it is submitted, its program's team. Several subgraphs
 * show parts of a report, so the filter is here, for the table and its published view alike.
 */
export function visibleReports(ctx: Context, { authorId, programId, status }: ReportColumns) {
  return or(
    eq(authorId, viewerId(ctx)),
    and(ne(status, 'DRAFT'), inArray(programId, programsWith(ctx, 'report:view'))),
  );
}

/** The same rule from the other end: everyone who sees a submitted report. */
export async function reportAudience({ db }: Context, reportId: string) {
  const isReport = eq(reportFacts.id, reportId);
  const authors = await db
    .select({ userId: reportFacts.authorId })
    .from(reportFacts)
    .where(isReport);
  const team = await db
    .select({ userId: programRoles.userId, role: programRoles.role })
    .from(programRoles)
    .innerJoin(reportFacts, eq(reportFacts.programId, programRoles.programId))
    .where(and(isReport, inArray(programRoles.role, rolesWith('report:view'))));
  return [...authors.map(({ userId }) => ({ userId, role: 'AUTHOR' as const })), ...team];
}

export const loadVisibleReportFacts = loader((ctx, ids) =>
  ctx.db
    .select()
    .from(reportFacts)
    .where(and(inArray(reportFacts.id, ids), visibleReports(ctx, reportFacts))),
);

// The gateway can ask a subgraph for its fields of a report without asking the report's owner
// first, so those fields check for themselves with one of these two rules.

export const withReport = (scope: ScopeNeed) =>
  new Rule(scope, async (ctx, id) => (await loadVisibleReportFacts(ctx, id)) !== null);

export const onReport = (permission: Permission, scope: ScopeNeed) =>
  new Rule(scope, async (ctx, id) => {
    const report = await loadVisibleReportFacts(ctx, id);
    return report !== null && roleHas(await programRole(ctx, report.programId), permission);
  });
