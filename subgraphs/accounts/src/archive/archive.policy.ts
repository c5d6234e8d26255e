import {
  emit,
  found,
  organizationsWith,
  requireRightToArchive,
  viewerId,
  type Context,
} from '@parley/kit';
import type { ArchiveSubject } from '@parley/schema';
import { and, eq, gt, inArray, or, type SQL } from 'drizzle-orm';
import { archives } from './archive.table';

/** An organization's follows its ownership, whoever asked for it. */
function findVisible(ctx: Context, which: SQL | undefined) {
  const isViewers = or(
    eq(archives.subjectId, viewerId(ctx)),
    inArray(archives.subjectId, organizationsWith(ctx, 'organization:export')),
  );
  return ctx.db
    .select()
    .from(archives)
    .where(and(which, isViewers, gt(archives.expiresAt, ctx.clock.now())));
}

export const requireArchive = async (ctx: Context, id: string) =>
  found(await findVisible(ctx, eq(archives.id, id)));

export async function archiveOf(ctx: Context, subject: ArchiveSubject) {
  await requireRightToArchive(ctx, subject);
  return (await findVisible(ctx, eq(archives.subjectId, subject.subjectId))).at(0);
}

export function recordAccess(
  ctx: Context,
  { scope, subjectId }: ArchiveSubject,
  act: 'requested' | 'downloaded',
) {
  return scope === 'USER'
    ? emit(ctx, { type: `account-archive-${act}`, subjectId })
    : emit(ctx, { type: `organization-archive-${act}`, subjectId, organizationId: subjectId });
}
