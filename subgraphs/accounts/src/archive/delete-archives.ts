import { defineChore, defineConsumer, defineFileRemoval, type Context } from '@parley/kit';
import { eq, lte, type SQL } from 'drizzle-orm';
import { requireArchive } from './archive.policy';
import { archives } from './archive.table';

export const removeArchiveFile = defineFileRemoval('accounts.removeArchiveFile');

/** A job that is making one of them stops when it next reports its progress. */
export const discardArchives = (ctx: Context, which: SQL) =>
  ctx.transaction(async () => {
    for (const { fileKey } of await ctx.db.delete(archives).where(which).returning()) {
      if (fileKey) await removeArchiveFile.enqueue(ctx, { fileKey });
    }
  });

export async function deleteArchive(ctx: Context, id: string) {
  await requireArchive(ctx, id);
  await discardArchives(ctx, eq(archives.id, id));
  return id;
}

export const forgetOldArchives = defineChore('accounts.forgetOldArchives', (ctx) =>
  discardArchives(ctx, lte(archives.expiresAt, ctx.clock.now())),
);

export const eraseArchives = defineConsumer(
  'accounts.eraseArchives',
  ['account-deleted'],
  (ctx, { subjectId }) => discardArchives(ctx, eq(archives.requesterId, subjectId)),
);
