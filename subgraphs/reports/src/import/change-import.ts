import { defineJob, only, type Context } from '@parley/kit';
import type { ImportStatus } from '@parley/schema';
import { and, eq, inArray, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { removeFile } from '../attachment/delete-attachment';
import { reports } from '../report/report.table';
import { imports, type ImportRow } from './import.table';

export const unfinished: ImportStatus[] = ['CHECKING', 'CHECKED', 'IMPORTING'];

export async function changeImport(ctx: Context, id: string, changes: Partial<ImportRow>) {
  const changed = await ctx.db
    .update(imports)
    .set({ ...changes, updatedAt: ctx.clock.now() })
    .where(eq(imports.id, id))
    .returning();
  return only(changed);
}

/** Ends the unfinished imports among these. Their files go, and with them what the preview quoted. */
export function endImports(ctx: Context, which: SQL | undefined, status: ImportStatus) {
  return ctx.transaction(async () => {
    const ending = await ctx.db
      .select({ id: imports.id, fileKey: imports.fileKey })
      .from(imports)
      .where(and(which, inArray(imports.status, unfinished)))
      .orderBy(imports.id)
      .for('no key update');
    for (const { id, fileKey } of ending) {
      await changeImport(ctx, id, { status, fileKey: null, preview: null });
      if (fileKey) await removeFile.enqueue(ctx, { fileKey });
      if (status !== 'DONE') await sweepImport.enqueue(ctx, { id });
    }
  });
}

const sweptAtOnce = 200;

/** Deletes the hidden reports of an import that will never finish, some at a time. */
export const sweepImport = defineJob(
  'reports.sweepImport',
  z.object({ id: z.string() }),
  (ctx, { id }): Promise<void> =>
    ctx.transaction(async () => {
      const some = await ctx.db
        .select({ id: reports.id })
        .from(reports)
        .where(eq(reports.importId, id))
        .limit(sweptAtOnce);
      if (some.length === 0) return;

      const ids = some.map((report) => report.id);
      await ctx.db
        .update(reports)
        .set({ duplicateOfId: null })
        .where(inArray(reports.duplicateOfId, ids));
      await ctx.db.delete(reports).where(inArray(reports.id, ids));
      await sweepImport.enqueue(ctx, { id });
    }),
);
