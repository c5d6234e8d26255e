import { setImmediate } from 'node:timers/promises';
import { and, eq, gt } from 'drizzle-orm';
import type { PgColumn, PgTable, PgView } from 'drizzle-orm/pg-core';
import type { Context } from './context';

type Reports = (PgTable | PgView) & Record<'id' | 'importId', PgColumn>;

/** The ids of an import's reports, some at a time. Between pages, other work has its turn. */
export async function* pagesOfImport(ctx: Context, source: Reports, importId: string, size = 200) {
  let after = '';
  for (;;) {
    const page = await ctx.db
      .select({ id: source.id })
      .from(source)
      .where(and(eq(source.importId, importId), gt(source.id, after)))
      .orderBy(source.id)
      .limit(size);
    const ids = page.map(({ id }) => String(id));
    if (ids.length === 0) return;
    yield ids;
    after = ids.at(-1) ?? after;
    await setImmediate();
    ctx.stopping?.throwIfAborted();
  }
}
