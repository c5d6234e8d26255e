import { check, emit, Refusal, type Context } from '@parley/kit';
import { attachmentRules, limits, type VideoType } from '@parley/schema';
import { recordUpload, type StoredUpload, type Upload } from '../attachment/add-attachment';
import { videosOf } from '../attachment/list-attachments';
import { takeAsAnswer } from '../information/request-information';
import { changeReport } from '../report/change-report';
import { actOnReport } from '../report/report.policy';
import { addToTimeline } from '../timeline/add-to-timeline';

function admitVideo(ctx: Context, { reportId, name }: Upload) {
  return actOnReport(ctx, reportId, 'ADD_VIDEO', async (report) => {
    check(attachmentRules, { name });
    const { length } = await videosOf(ctx, reportId);
    if (length >= limits.videosPerReport) throw new Refusal('TOO_MANY_VIDEOS');
    return report;
  });
}

export const checkVideo = (ctx: Context, upload: Upload) =>
  admitVideo(ctx, upload).then(() => null);

export const addVideo = (ctx: Context, video: StoredUpload & { contentType: VideoType }) =>
  recordUpload(ctx, video, async () => {
    const report = await admitVideo(ctx, video);
    const { id: reportId, status } = report;
    const isAfterSubmission = status !== 'DRAFT';
    if (isAfterSubmission) {
      await changeReport(ctx, reportId, await takeAsAnswer(ctx, report));
      await addToTimeline(ctx, { reportId, type: 'VIDEO_ADDED' });
      await emit(ctx, { type: 'report-video-added', subjectId: reportId });
    }
    return { kind: 'VIDEO', contentType: video.contentType, isAfterSubmission };
  });
