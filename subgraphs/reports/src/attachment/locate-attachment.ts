import { found, visibleReports, type Context } from '@parley/kit';
import { and, eq, getTableColumns } from 'drizzle-orm';
import { noteReading } from '../reading/note-reading';
import { reports } from '../report/report.table';
import { attachments } from './attachment.table';

export async function locateAttachment(ctx: Context, { id }: { id: string }) {
  const attachment = found(
    await ctx.db
      .select(getTableColumns(attachments))
      .from(attachments)
      .innerJoin(reports, eq(reports.id, attachments.reportId))
      .where(and(eq(attachments.id, id), visibleReports(ctx, reports))),
  );
  await noteReading(ctx, attachment.reportId);
  return attachment;
}
