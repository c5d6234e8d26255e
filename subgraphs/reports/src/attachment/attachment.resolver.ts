import { Allow, IdArg, signedIn, withParent, type Context } from '@parley/kit';
import { Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import type { CommentRow } from '../comment/comment.table';
import { Comment } from '../comment/comment.type';
import { noteReading } from '../reading/note-reading';
import type { ReportRow } from '../report/report.table';
import { Report } from '../report/report.type';
import type { AttachmentRow } from './attachment.table';
import { Attachment } from './attachment.type';
import { deleteAttachment } from './delete-attachment';
import { addressOf, attachmentsOf, attachmentsOfComment } from './list-attachments';

@Resolver(() => Report)
export class ReportAttachmentsResolver {
  @FieldResolver(() => [Attachment], {
    description: "Its files, in the order they were added, without its comments' files.",
  })
  @Allow(withParent)
  async attachments(@Ctx() ctx: Context, @Root() report: ReportRow) {
    await noteReading(ctx, report.id);
    return attachmentsOf(ctx, report.id);
  }
}

@Resolver(() => Comment)
export class CommentAttachmentsResolver {
  @FieldResolver(() => [Attachment], {
    description:
      'Its files. To add one, POST its bytes to `/files/reports/{id}/comment-attachments?name={name}`, and give its id in `attachmentIds` within a day.',
  })
  @Allow(withParent)
  attachments(@Ctx() ctx: Context, @Root() comment: CommentRow) {
    return attachmentsOfComment(ctx, comment.id);
  }
}

@Resolver(() => Attachment)
export class AttachmentResolver {
  @Mutation(() => Report, {
    description:
      "Deletes a draft's file, or your upload for a comment that is not posted, and returns the report.",
  })
  @Allow(signedIn('REPORTS_WRITE'))
  attachmentDelete(@Ctx() ctx: Context, @IdArg('attachment') id: string) {
    return deleteAttachment(ctx, id);
  }

  @FieldResolver(() => String, { description: 'Its path. Downloading it needs the same rights.' })
  @Allow(withParent)
  url(@Root() attachment: AttachmentRow) {
    return addressOf(attachment);
  }
}
