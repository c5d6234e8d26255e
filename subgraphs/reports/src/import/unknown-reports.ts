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
  const literalKeys = given.map(({ origin }) => origin.literalKey);
  const ownIds = given.flatMap(({ origin: { sourceId } }) =>
    sourceId?.startsWith('rpt_') ? sourceId : [],
  );

  const imported = await db
    .select({ key: origins.key, literalKey: origins.literalKey })
    .from(origins)
    .innerJoin(imports, eq(imports.id, origins.importId))
    .where(
      and(
        or(inArray(origins.key, keys), inArray(origins.literalKey, literalKeys)),
        eq(imports.programId, programId),
        or(eq(imports.status, 'DONE'), eq(imports.id, id)),
      ),
    );
  const own = await db
    .select({ id: reports.id })
    .from(reports)
    .where(
      and(inArray(reports.id, ownIds), eq(reports.programId, programId), isSubmitted(reports)),
    );

  const known = new Set<string | null>([...imported, ...own].flatMap((row) => Object.values(row)));
  return given.filter(({ origin: { key, literalKey, sourceId } }) =>
    [key, literalKey, sourceId].every((name) => !known.has(name)),
  );
}
