import { defineConsumer, emit, type Context } from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import { attachments } from '../attachment/attachment.table';
import { deleteFiles } from '../attachment/delete-attachment';
import { collaborators } from '../collaborator/collaborator.table';
import { actOnReport } from './report.policy';
import { reports } from './report.table';

export function deleteDraft(ctx: Context, id: string) {
  return actOnReport(ctx, id, 'DELETE', async () => {
    await erase(ctx, [id]);
    await emit(ctx, { type: 'report-draft-deleted', subjectId: id });
    return id;
  });
}

/**
 * A deleted user's drafts go, and so do the invitations that they can no longer answer. What they
 * submitted or collaborated on stays, under their pseudonym.
 */
export const discardDrafts = defineConsumer(
  'reports.discardDrafts',
  ['account-deleted'],
  (ctx, { subjectId: userId }) =>
    ctx.transaction(async () => {
      const drafts = await ctx.db
        .select({ id: reports.id })
        .from(reports)
        .where(and(eq(reports.authorId, userId), eq(reports.status, 'DRAFT')))
        .for('update');
      await erase(
        ctx,
        drafts.map(({ id }) => id),
      );
      await ctx.db
        .delete(collaborators)
        .where(and(eq(collaborators.userId, userId), eq(collaborators.status, 'INVITED')));
    }),
);

async function erase(ctx: Context, draftIds: string[]) {
  await deleteFiles(ctx, inArray(attachments.reportId, draftIds));
  await ctx.db.delete(collaborators).where(inArray(collaborators.reportId, draftIds));
  await ctx.db.delete(reports).where(inArray(reports.id, draftIds));
}
