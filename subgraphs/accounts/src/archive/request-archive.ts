import {
  limitArchives,
  only,
  Refusal,
  requireConfirmedPassword,
  viewerId,
  type Context,
} from '@parley/kit';
import type { ArchiveSubject } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { expiryFromNow, unfinished } from './archive.lifecycle';
import { archiveOf, recordAccess } from './archive.policy';
import { archives } from './archive.table';
import { discardArchives } from './delete-archives';
import { makeArchive } from './make-archive';

export function requestArchive(ctx: Context, subject: ArchiveSubject) {
  const { scope, subjectId } = subject;
  return ctx.transaction(async () => {
    await ctx.lock(`archive:${subjectId}`);
    const last = await archiveOf(ctx, subject);
    requireConfirmedPassword(ctx);
    if (last && unfinished.includes(last.status)) throw new Refusal('ARCHIVE_UNDER_WAY');
    await limitArchives(ctx, subjectId);

    await discardArchives(ctx, eq(archives.subjectId, subjectId));
    const archive = only(
      await ctx.db
        .insert(archives)
        .values({
          ...subject,
          requesterId: viewerId(ctx),
          status: 'QUEUED',
          requestedAt: ctx.clock.now(),
          expiresAt: expiryFromNow(ctx),
        })
        .returning(),
    );
    // Archives leave the workers room for other jobs, and a user's never waits for an organization's.
    await makeArchive.enqueue(ctx, { id: archive.id }, { queue: `archives:${scope}` });
    await recordAccess(ctx, subject, 'requested');
    return archive;
  });
}
