import { emit, enforceLimit, type Context } from '@parley/kit';
import type { VideoType } from '@parley/schema';
import {
  checkUpload,
  recordUpload,
  type StoredUpload,
  type Upload,
} from '../attachment/add-attachment';
import { videosOf } from '../attachment/list-attachments';
import { takeAsAnswer } from '../information/request-information';
import { limitResearcher } from '../intake/limit-researcher';
import { changeReport } from '../report/change-report';
import { actOnReport } from '../report/report.policy';
import { addToTimeline } from '../timeline/add-to-timeline';

function admitVideo(ctx: Context, upload: Upload) {
  const { reportId } = upload;
  return actOnReport(ctx, reportId, 'ADD_VIDEO', async (report) => {
    await checkUpload(ctx, upload);
    const { length } = await videosOf(ctx, reportId);
    enforceLimit(ctx.config, 'videosPerReport', length + 1);
    return report;
  });
}

export async function checkVideo(ctx: Context, upload: Upload) {
  await admitVideo(ctx, upload);
  await limitResearcher(ctx, 'video');
  return null;
}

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
