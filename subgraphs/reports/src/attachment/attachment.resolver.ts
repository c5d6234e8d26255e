import { Allow, IdArg, listLoader, signedIn, withParent, type Context } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { noteReading } from '../reading/note-reading';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';
import { attachments, type AttachmentRow } from './attachment.table';
import { Attachment } from './attachment.type';
import { deleteAttachment } from './delete-attachment';

const loadAttachments = listLoader(
  ({ db }, ids) =>
    db.select().from(attachments).where(inArray(attachments.reportId, ids)).orderBy(attachments.id),
  (attachment) => attachment.reportId,
);

@Resolver(() => Report)
export class ReportAttachmentsResolver {
  @FieldResolver(() => [Attachment], { description: 'Its files, in the order they were added.' })
  @Allow(withParent)
  async attachments(@Ctx() ctx: Context, @Root() report: ReportRow) {
    await noteReading(ctx, report.id);
    return loadAttachments(ctx, report.id);
  }
}

@Resolver(() => Attachment)
export class AttachmentResolver {
  @Mutation(() => Report, { description: 'Deletes a file from a draft, and returns the draft.' })
  @Allow(signedIn('REPORTS_WRITE'))
  attachmentDelete(@Ctx() ctx: Context, @IdArg('attachment') id: string) {
    return deleteAttachment(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Its path. Downloading it needs the same rights.' })
  @Allow(withParent)
  url(@Root() attachment: AttachmentRow) {
    return `/files/attachments/${attachment.id}`;
  }
}
