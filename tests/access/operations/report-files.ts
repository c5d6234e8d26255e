import { fakeVideo, uploadVideo } from '../../testkit/files';
import { submittedReport } from '../../testkit/reports';
import { thePentest } from './checklists';
import { admin, analystsUp, assetTeam } from './people';

const author = ['researcher'];
const exporters = [...analystsUp, ...admin];

async function video(world) {
  const reportId = await submittedReport(world);
  return (await uploadVideo(world.researcher, reportId, 'poc.mp4', fakeVideo())).json();
}

export const reportFileOperations = {
  'POST /files/reports/:reportId/videos': {
    who: author,
    args: ({ reportId }) => ({ reportId, name: 'poc.mp4' }),
    body: fakeVideo(),
  },
  'GET /files/videos/:id': { who: [...author, ...assetTeam, ...admin], args: video },
  videoDelete: { scope: 'REPORTS_WRITE', who: author, args: video },

  'POST /files/reports/:reportId/comment-attachments': {
    who: [...author, ...assetTeam],
    args: ({ reportId }) => ({ reportId, name: 'shot.png' }),
    body: 'proof',
  },

  'GET /files/reports/:reportId/pdf': { who: exporters, args: ({ reportId }) => ({ reportId }) },
  'GET /files/programs/:programId/pentest-report': { who: exporters, args: thePentest },
};
