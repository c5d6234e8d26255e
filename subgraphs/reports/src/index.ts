import { subgraphOf } from '@parley/kit';
import { assetFeature } from './asset';
import { attachmentFeature } from './attachment';
import { clockFeature } from './clock';
import { collaboratorFeature } from './collaborator';
import { commentFeature } from './comment';
import { cvssFeature } from './cvss';
import { disclosureFeature } from './disclosure';
import { eventFeature } from './event';
import { fixFeature } from './fix';
import { importFeature } from './import';
import { inboxFeature } from './inbox';
import { informationFeature } from './information';
import { intakeFeature } from './intake';
import { kudosFeature } from './kudos';
import { listFeature } from './list';
import { markdownFeature } from './markdown';
import { mediationFeature } from './mediation';
import { pdfFeature } from './pdf';
import { ratingFeature } from './rating';
import { receiptFeature } from './receipt';
import { reportFeature } from './report';
import { sections } from './reports.sections';
import { reviewFeature } from './review';
import { rewardFeature } from './reward';
import { similarFeature } from './similar';
import { timelineFeature } from './timeline';
import { triageFeature } from './triage';
import { videoFeature } from './video';
import { watcherFeature } from './watcher';
import { weaknessFeature } from './weakness';

export { addAttachment } from './attachment/add-attachment';
export { setResponseTargets } from './clock/targets';
export { acceptCollaboration } from './collaborator/answer-invitation';
export { inviteCollaborator } from './collaborator/share-report';
export { collaboratorsOf } from './collaborator/shares';
export { editComment } from './comment/edit-comment';
export { postComment, postNote } from './comment/post-comment';
export { scoreCvss } from './cvss/score-cvss';
export { agreeToDisclosure } from './disclosure/answer-disclosure';
export { proposeDisclosure } from './disclosure/propose-disclosure';
export * from './fix/fix-report';
export { importDirectly, programToImportInto } from './import/import-directly';
export { previewFile, type Preview } from './import/preview';
export { labelReport } from './inbox/label/label-report';
export { createLabel } from './inbox/label/write-label';
export { createSavedReply } from './inbox/reply/write-saved-reply';
export { createView } from './inbox/view/write-report-view';
export { requestInformation } from './information/request-information';
export { banResearcher } from './intake/ban-researcher';
export { setIntakeLimits } from './intake/limits';
export { requestMediation } from './mediation/request-mediation';
export { resolveMediation } from './mediation/resolve-mediation';
export { rateReport } from './rating/rate-report';
export { noteReading } from './reading/note-reading';
export * from './receipt/offline';
export { checkReceiptKey, rotateReceiptKey } from './receipt/signing-key';
export { submitReport } from './report/submit-report';
export { withdrawReport } from './report/withdraw-report';
export { createDraft } from './report/write-draft';
export * from './review/review-report';
export { reopenReport, resetReport } from './review/revisit-report';
export * from './reward/defer-reward';
export * from './reward/reward-report';
export { indexReports } from './similar/index-reports';
export { assignReport } from './triage/assign-report';
export { blockReport } from './triage/block-report';
export { renameReport } from './triage/rename-report';

export const reports = subgraphOf('reports', [
  reportFeature,
  listFeature,
  reviewFeature,
  triageFeature,
  rewardFeature,
  fixFeature,
  kudosFeature,
  watcherFeature,
  ratingFeature,
  mediationFeature,
  collaboratorFeature,
  timelineFeature,
  commentFeature,
  eventFeature,
  cvssFeature,
  markdownFeature,
  weaknessFeature,
  assetFeature,
  clockFeature,
  informationFeature,
  disclosureFeature,
  intakeFeature,
  inboxFeature,
  attachmentFeature,
  videoFeature,
  pdfFeature,
  similarFeature,
  receiptFeature,
  importFeature,
  { sections },
]);
