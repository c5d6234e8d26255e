import { check, only, Refusal, type Context } from '@parley/kit';
import { attachmentRules, limits } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { actOnReport } from '../report/report.policy';
import { attachments } from './attachment.table';

interface Upload {
  reportId: string;
  name: string;
}

export function checkAttachment(ctx: Context, { reportId, name }: Upload) {
  return actOnReport(ctx, reportId, 'EDIT', async () => {
    check(attachmentRules, { name });
    const count = await ctx.db.$count(attachments, eq(attachments.reportId, reportId));
    if (count >= limits.attachmentsPerReport) throw new Refusal('TOO_MANY_ATTACHMENTS');
    return null;
  });
}

/** Attaches a stored file. It checks again, as the draft may have changed during the upload. */
export function addAttachment(ctx: Context, file: Upload & { fileKey: string; size: number }) {
  return ctx.transaction(async () => {
    const [added] = await ctx.db
      .select({ id: attachments.id })
      .from(attachments)
      .where(eq(attachments.fileKey, file.fileKey));
    if (added) return added;

    await checkAttachment(ctx, file);
    const created = await ctx.db
      .insert(attachments)
      .values({ ...file, createdAt: ctx.clock.now() })
      .returning({ id: attachments.id });
    return only(created);
  });
}
