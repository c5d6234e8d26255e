import { defineJob, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { actOnReport } from '../report/report.policy';
import { attachments } from './attachment.table';
import { locateAttachment } from './locate-attachment';

/** A job, so that the bytes go only if their row has gone, and go even after a crash. */
export const removeFile = defineJob(
  'reports.removeFile',
  z.object({ fileKey: z.string() }),
  ({ files }, { fileKey }) => files.remove(fileKey),
);

/** Returns the draft that the attachment was on. */
export async function deleteAttachment(ctx: Context, id: string) {
  const { reportId, fileKey } = await locateAttachment(ctx, { id });
  return actOnReport(ctx, reportId, 'EDIT', async (draft) => {
    await ctx.db.delete(attachments).where(eq(attachments.id, id));
    await removeFile.enqueue(ctx, { fileKey });
    return draft;
  });
}
