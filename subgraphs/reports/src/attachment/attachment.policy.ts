import { found, teamReports, viewerId, visibleReports, type Context } from '@parley/kit';
import { and, eq, getTableColumns, inArray, isNull, ne, or } from 'drizzle-orm';
import { comments } from '../comment/comment.table';
import { noteReading } from '../reading/note-reading';
import { reports } from '../report/report.table';
import { attachments, type AttachmentKind } from './attachment.table';

export const isUnclaimed = and(eq(attachments.kind, 'COMMENT'), isNull(attachments.commentId));

export const isViewersUnclaimed = (ctx: Context) =>
  and(isUnclaimed, eq(attachments.uploaderId, viewerId(ctx)));

/** A comment's file is seen by whoever reads the comment, and until then by its uploader alone. */
export async function requireFile(ctx: Context, id: string, kinds: AttachmentKind[]) {
  const isShown = or(
    ne(attachments.kind, 'COMMENT'),
    isViewersUnclaimed(ctx),
    eq(comments.isInternal, false),
    and(eq(comments.isInternal, true), teamReports(ctx, reports)),
  );
  const isWanted = and(eq(attachments.id, id), inArray(attachments.kind, kinds));
  const file = found(
    await ctx.db
      .select(getTableColumns(attachments))
      .from(attachments)
      .innerJoin(reports, eq(reports.id, attachments.reportId))
      .leftJoin(comments, eq(comments.id, attachments.commentId))
      .where(and(isWanted, visibleReports(ctx, reports), isShown)),
  );
  await noteReading(ctx, file.reportId);
  return file;
}
