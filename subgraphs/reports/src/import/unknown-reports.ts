import { isSubmitted, type Context } from '@parley/kit';
import { and, eq, inArray, or } from 'drizzle-orm';
import { reports } from '../report/report.table';
import { imports, origins } from './import.table';
import type { ReadReport } from './row/read-row';

/** Those that the program doesn't have: from an earlier import, from this one, or as its own. */
export async function unknownReports(
  { db }: Context,
  { programId, id = '' }: { programId: string; id?: string },
  given: ReadReport[],
) {
  const keys = given.map(({ origin }) => origin.key);
  const ownIds = given.flatMap(({ sourceId }) => (sourceId?.startsWith('rpt_') ? sourceId : []));

  const imported = await db
    .select({ name: origins.key })
    .from(origins)
    .innerJoin(imports, eq(imports.id, origins.importId))
    .where(
      and(
        inArray(origins.key, keys),
        eq(imports.programId, programId),
        or(eq(imports.status, 'DONE'), eq(imports.id, id)),
      ),
    );
  const own = await db
    .select({ name: reports.id })
    .from(reports)
    .where(
      and(inArray(reports.id, ownIds), eq(reports.programId, programId), isSubmitted(reports)),
    );

  const known = new Set([...imported, ...own].map(({ name }) => name));
  return given.filter(
    ({ origin, sourceId = '' }) => !known.has(origin.key) && !known.has(sourceId),
  );
}
