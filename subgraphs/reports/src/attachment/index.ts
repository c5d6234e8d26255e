import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { addAttachment, checkAttachment } from './add-attachment';
import {
  AttachmentResolver,
  CommentAttachmentsResolver,
  ReportAttachmentsResolver,
} from './attachment.resolver';
import {
  addCommentAttachment,
  checkCommentAttachment,
  forgetUnclaimedFiles,
} from './comment-attachments';
import { removeFile } from './delete-attachment';
import { locateAttachment } from './locate-attachment';

const writers = signedIn('REPORTS_WRITE');

export const attachmentFeature: Feature = {
  resolvers: [ReportAttachmentsResolver, CommentAttachmentsResolver, AttachmentResolver],
  commands: [
    handleCommand(commands.checkAttachment, writers, checkAttachment),
    handleCommand(commands.addAttachment, writers, addAttachment),
    handleCommand(commands.checkCommentAttachment, writers, checkCommentAttachment),
    handleCommand(commands.addCommentAttachment, writers, addCommentAttachment),
    handleCommand(commands.locateAttachment, signedIn('REPORTS_READ'), locateAttachment),
  ],
  jobs: [removeFile, forgetUnclaimedFiles],
};
