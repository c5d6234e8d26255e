import { only, Refusal, type Context } from '@parley/kit';
import type { ImportOptions } from '@parley/schema';
import { programOf } from '../report/program-terms';
import type { OpenFile } from './file/sheet';
import { makeRoomForImport } from './import-upload';
import { imports } from './import.table';
import { writeImport } from './write-import';

export async function programToImportInto(ctx: Context, programId: string) {
  const program = await programOf(ctx, { programId });
  if (program.state === 'ARCHIVED') throw new Refusal('PROGRAM_ARCHIVED');
  return program;
}

/** For the operator, who needs no role. No job takes it over if this process dies. */
export async function importDirectly(
  ctx: Context,
  source: { programId: string; fileName: string; options: ImportOptions },
  open: OpenFile,
  onProgress: (rows: number) => void,
) {
  const started = await ctx.transaction(async () => {
    await ctx.lock(source.programId);
    const { organizationId } = await programToImportInto(ctx, source.programId);
    await makeRoomForImport(ctx, source.programId);
    const now = ctx.clock.now();
    return ctx.db
      .insert(imports)
      .values({ ...source, organizationId, status: 'IMPORTING', createdAt: now, updatedAt: now })
      .returning();
  });
  return writeImport(ctx, only(started), open, onProgress);
}
