import { computedKey, type SortDirection, type SortKey } from '@parley/kit';
import { reportStatuses } from '@parley/schema';
import { sql, type SQLWrapper } from 'drizzle-orm';
import { reports } from '../report/report.table';
import { folded } from '../search/search-reports';
import type { Sort } from './list.rules';
import type { Selection } from './select-reports';

const stage = sql`array_position(array[${sql.join(
  [...reportStatuses].map((status) => sql`${status}`),
  sql`, `,
)}]::text[], ${reports.status})`;

/** The keys of a sort: never null, and unique together. */
export function orderReports(
  { isTeam, relevance }: Selection,
  { field = 'RELEVANCE', direction = 'DESCENDING' }: Sort,
) {
  const name = isTeam
    ? sql`coalesce(nullif(${reports.alias}, ''), ${reports.title})`
    : reports.title;
  const firstKeys: Record<typeof field, SortKey[]> = {
    SUBMITTED_AT: [],
    UPDATED_AT: [reports.updatedAt],
    RELEVANCE: relevance ? [computedKey('number', relevance)] : [],
    SEVERITY: [nullsLast(sql`round(${reports.score} * 10)`, direction)],
    STATUS: [computedKey('number', stage)],
    // Folding can make a title longer than a cursor holds.
    TITLE: [computedKey('string', sql`left(${folded(name)}, 255)`)],
    NUMBER: [nullsLast(reports.number, direction)],
    DUE_AT: [nullsLast(sql`round(extract(epoch from ${reports.dueAt}))`, direction)],
  };
  return { orderBy: [...firstKeys[field], reports.listedAt, reports.id], direction };
}

function nullsLast(value: SQLWrapper, direction: SortDirection) {
  const beyondAll = direction === 'ASCENDING' ? Number.MAX_SAFE_INTEGER : -1;
  return computedKey('number', sql`coalesce(${value}, ${beyondAll}::bigint)`);
}
