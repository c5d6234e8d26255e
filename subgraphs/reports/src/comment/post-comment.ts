import { check, emit, only, viewerId, type Context } from '@parley/kit';
import { commentRules } from '@parley/schema';
import { claimAttachments } from '../attachment/comment-attachments';
import { changeReport } from '../report/change-report';
import { isResearcher } from '../report/report-side';
import { actOnReport } from '../report/report.policy';
import { addToTimeline } from '../timeline/add-to-timeline';
import { comments, type CommentRow } from './comment.table';

export function postComment(
  ctx: Context,
  reportId: string,
  body: string,
  attachmentIds: string[] = [],
) {
  return actOnReport(ctx, reportId, 'COMMENT', async (_report, { viewer }) => {
    const comment = await write(ctx, { reportId, body, isInternal: false }, attachmentIds);
    const type = isResearcher(viewer.side) ? 'comment-received' : 'report-commented';
    await emit(ctx, { type, subjectId: reportId, commentId: comment.id });
    await changeReport(ctx, reportId);
    return comment;
  });
}

export function postNote(
  ctx: Context,
  reportId: string,
  body: string,
  attachmentIds: string[] = [],
) {
  return actOnReport(ctx, reportId, 'NOTE', async () => {
    const note = await write(ctx, { reportId, body, isInternal: true }, attachmentIds);
    await emit(ctx, { type: 'report-noted', subjectId: reportId, commentId: note.id });
    return note;
  });
}

async function write(
  ctx: Context,
  given: Pick<CommentRow, 'reportId' | 'body' | 'isInternal'>,
  attachmentIds: string[],
) {
  check(commentRules, given);
  const posted = await ctx.db
    .insert(comments)
    .values({ ...given, authorId: viewerId(ctx), createdAt: ctx.clock.now() })
    .returning();
  const { id: commentId, reportId, isInternal } = only(posted);
  await claimAttachments(ctx, only(posted), attachmentIds);
  await addToTimeline(ctx, { reportId, type: isInternal ? 'NOTED' : 'COMMENTED', commentId });
  return only(posted);
}
