import { defineConsumer } from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import { attachments } from '../attachment/attachment.table';
import { removeFile } from '../attachment/delete-attachment';
import { reports } from './report.table';

/** A deleted user's drafts were theirs alone. What they submitted stays, under their pseudonym. */
export const discardDrafts = defineConsumer(
  'reports.discardDrafts',
  ['account-deleted'],
  (ctx, event) =>
    ctx.transaction(async () => {
      const isTheirDraft = and(eq(reports.authorId, event.subjectId), eq(reports.status, 'DRAFT'));
      const drafts = ctx.db.select({ id: reports.id }).from(reports).where(isTheirDraft);
      const files = await ctx.db
        .delete(attachments)
        .where(inArray(attachments.reportId, drafts))
        .returning({ fileKey: attachments.fileKey });
      for (const file of files) await removeFile.enqueue(ctx, file);
      await ctx.db.delete(reports).where(isTheirDraft);
    }),
);
