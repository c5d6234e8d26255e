import { eq } from 'drizzle-orm';
import { written } from '../notification/notice';
import { notifyOn } from '../notification/notify';
import { membersWith, organizationOf } from '../organization-news/recipients';
import { archiveFailed, archiveReady } from './archive.mail';
import { archives } from './archive.table';

/** Always by mail too, so that nobody's data is taken out without their knowing. */
export const tellOfArchive = notifyOn('archive', ['archive-finished'], async (ctx, { payload }) => {
  const [archive] = await ctx.db.select().from(archives).where(eq(archives.id, payload.archiveId));
  if (!archive) return [];

  const { scope, subjectId, requesterId, status } = archive;
  const organization = scope === 'ORGANIZATION' ? await organizationOf(ctx, subjectId) : null;
  const holders = organization
    ? await membersWith(ctx, subjectId, 'organization:export')
    : [subjectId];
  const isReady = status === 'READY';
  return [
    {
      type: isReady ? 'ARCHIVE_READY' : 'ARCHIVE_FAILED',
      to: holders.filter((id) => id === requesterId),
      mail: written(isReady ? archiveReady : archiveFailed, { organization }),
      organizationId: organization?.id,
      isAlwaysMailed: true,
    },
  ];
});
