import { handleCommand, signedIn, type Subgraph } from '@parley/kit';
import { commands } from '@parley/schema';
import { Asset, AssetReportsResolver } from './asset/asset.resolver';
import { addAttachment, checkAttachment } from './attachment/add-attachment';
import { AttachmentResolver, ReportAttachmentsResolver } from './attachment/attachment.resolver';
import { removeFile } from './attachment/delete-attachment';
import { locateAttachment } from './attachment/locate-attachment';
import { CommentResolver } from './comment/comment.resolver';
import { CvssResolver } from './cvss/cvss.resolver';
import { ReportEventResolver } from './event/report-event.resolver';
import { wakeReportAudience } from './event/wake-report-audience';
import { readListExport, startListExport } from './list/export-list';
import { ReportListResolver } from './list/list.resolver';
import { discardDrafts } from './report/discard-drafts';
import { ReportResolver } from './report/report.resolver';
import { Report } from './report/report.type';
import { reportViews } from './report/report.views';
import { RewardResolver } from './reward/reward.resolver';
import { recoverReward } from './reward/settle-reward';
import { ReportTimelineResolver, TimelineEntryResolver } from './timeline/timeline.resolver';

export { addAttachment } from './attachment/add-attachment';
export { postComment } from './comment/post-comment';
export { noteReading } from './reading/note-reading';
export { acceptReport, rejectReport } from './report/review-report';
export { submitReport } from './report/submit-report';
export { createDraft } from './report/write-draft';
export { rewardReport } from './reward/reward-report';

export const reports: Subgraph = {
  name: 'reports',
  resolvers: [
    ReportResolver,
    ReportListResolver,
    RewardResolver,
    ReportAttachmentsResolver,
    AttachmentResolver,
    ReportTimelineResolver,
    TimelineEntryResolver,
    CommentResolver,
    ReportEventResolver,
    CvssResolver,
    AssetReportsResolver,
  ],
  entities: [Report, Asset],
  views: reportViews,
  commands: [
    handleCommand(commands.startReportListExport, signedIn('REPORTS_READ'), startListExport),
    handleCommand(commands.readReportListExport, signedIn('REPORTS_READ'), readListExport),
    handleCommand(commands.checkAttachment, signedIn('REPORTS_WRITE'), checkAttachment),
    handleCommand(commands.addAttachment, signedIn('REPORTS_WRITE'), addAttachment),
    handleCommand(commands.locateAttachment, signedIn('REPORTS_READ'), locateAttachment),
  ],
  consumers: [wakeReportAudience, discardDrafts],
  jobs: [recoverReward, removeFile],
};
