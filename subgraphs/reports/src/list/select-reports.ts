import {
  check,
  ownReportFacts,
  programsWith,
  teamReports,
  viewerKind,
  type Context,
} from '@parley/kit';
import { and, inArray } from 'drizzle-orm';
import { reports } from '../report/report.table';
import { searchReports } from '../search/search-reports';
import { bySharedFacts, byTeamFacts } from './filter-reports';
import { filterRules } from './list.rules';

/** The reports that a filter leaves the viewer. Lists, counts and exports all start here. */
export async function selectReports(ctx: Context, input: unknown) {
  const filter = check(filterRules, input ?? {});
  // An account is of one kind, so it is on the same side of every report that it sees. Asking for
  // that side's half of `visibleReports` lets the database use an index.
  const kind = (await viewerKind(ctx)) ?? 'RESEARCHER';
  const isTeam = kind !== 'RESEARCHER';
  const search = searchReports(ctx, kind, filter.search ?? '');

  const where = and(
    isTeam ? await sentToTeam(ctx) : ownedOrShared(ctx),
    bySharedFacts(ctx, filter),
    isTeam ? byTeamFacts(ctx, filter) : undefined,
    search?.condition,
  );
  return { filter, where, kind, isTeam, relevance: search?.relevance };
}

export type Selection = Awaited<ReturnType<typeof selectReports>>;

function ownedOrShared(ctx: Context) {
  const own = ownReportFacts(ctx);
  return inArray(reports.id, ctx.db.select({ id: own.id }).from(own));
}

/** Given a subquery and not the ids, the planner takes a large program for an average one. */
async function sentToTeam(ctx: Context) {
  const ids = (await programsWith(ctx, 'report:view')).map(({ id }) => id);
  return teamReports(ctx, reports, ids);
}
