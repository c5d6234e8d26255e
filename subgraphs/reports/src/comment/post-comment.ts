import { check, emit, only, viewerId, type Context } from '@parley/kit';
import { commentRules } from '@parley/schema';
import { actOnReport } from '../report/report.policy';
import { addToTimeline } from '../timeline/add-to-timeline';
import { comments } from './comment.table';

export function postComment(ctx: Context, reportId: string, body: string) {
  return actOnReport(ctx, reportId, 'COMMENT', async (report) => {
    check(commentRules, { body });
    const authorId = viewerId(ctx);

    const posted = await ctx.db
      .insert(comments)
      .values({ reportId, authorId, body, createdAt: ctx.clock.now() })
      .returning();
    const comment = only(posted);
    await addToTimeline(ctx, { reportId, type: 'COMMENTED', commentId: comment.id });

    const type = authorId === report.authorId ? 'comment-received' : 'report-commented';
    await emit(ctx, { type, subjectId: reportId, commentId: comment.id });
    return comment;
  });
}
