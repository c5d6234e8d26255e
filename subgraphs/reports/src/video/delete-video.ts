import { emit, Refusal, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { attachments, type AttachmentRow } from '../attachment/attachment.table';
import { deleteFiles } from '../attachment/delete-attachment';
import { changeReport } from '../report/change-report';
import { barTo } from '../report/judge';
import { actOnReport, requireReport } from '../report/report.policy';
import type { ReportRow } from '../report/report.table';
import { situationOf } from '../report/situation';
import { addToTimeline } from '../timeline/add-to-timeline';
import { locateVideo } from './locate-video';

/** What a report was submitted with is what it is judged on. */
const wasSubmitted = (video: AttachmentRow, { status }: ReportRow) =>
  status !== 'DRAFT' && !video.isAfterSubmission;

export async function mayDeleteVideo(ctx: Context, video: AttachmentRow) {
  const report = await requireReport(ctx, video.reportId);
  return !wasSubmitted(video, report) && !barTo('ADD_VIDEO', await situationOf(ctx, report));
}

/** Returns the report that the video was on. */
export async function deleteVideo(ctx: Context, id: string) {
  const { reportId } = await locateVideo(ctx, { id });
  return actOnReport(ctx, reportId, 'ADD_VIDEO', async (report) => {
    // Read again under the lock, so that two deletions at once make one event.
    const video = await locateVideo(ctx, { id });
    if (wasSubmitted(video, report)) throw new Refusal('VIDEO_WAS_SUBMITTED');

    await deleteFiles(ctx, eq(attachments.id, id));
    if (!video.isAfterSubmission) return report;
    await addToTimeline(ctx, { reportId, type: 'VIDEO_DELETED' });
    await emit(ctx, { type: 'report-video-deleted', subjectId: reportId });
    return changeReport(ctx, reportId);
  });
}
