import { randomUUID } from 'node:crypto';
import { events } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { PostCommentDocument, SubmitReportDocument } from '../../testkit/operations.gen';
import { acceptedReport, draftReport, submittedReport } from '../../testkit/reports';
import { euros } from '../../testkit/tenant';
import { admin, analystsUp, assetManagersUp, assetTeam, everyone } from './people';

const author = ['researcher'];
const readers = [...author, ...assetTeam, ...admin];

const draft = async (world) => ({ id: await draftReport(world) });
const submitted = async (world) => ({ id: await submittedReport(world) });
const report = ({ reportId }) => ({ id: reportId });

async function attachment(world) {
  const reportId = await draftReport(world);
  const { id } = await (await world.researcher.upload(reportId, 'poc.txt', 'proof')).json();
  return { id, reportId };
}

async function firstOf({ researcher }, list) {
  const [{ id }] = (await researcher.run(`{ ${list} { nodes { id } } }`)).nodes;
  return { id };
}

const notification = (world) => firstOf(world, 'notifications');
const comment = ({ owner, reportId }) =>
  owner.run(PostCommentDocument, { id: reportId, body: 'Thank you.' });

export const reportOperations = {
  cvss: { who: everyone, answer: 'BAD_USER_INPUT' },
  reports: {
    scope: 'REPORTS_READ',
    who: readers,
    args: () => ({ first: 100 }),
    select: 'nodes { id }',
    shows: ({ reportId }) => reportId,
  },
  report: { scope: 'REPORTS_READ', who: readers, args: report },
  'Report.similarReports': { who: [...assetTeam, ...admin] },
  reportEvent: {
    scope: 'REPORTS_READ',
    who: readers,
    async args({ parley, reportId }) {
      const { db } = parley.services;
      const ofReport = db.select({ id: events.id }).from(events);
      return (await ofReport.where(eq(events.subjectId, reportId)).orderBy(events.sequence))[0];
    },
  },
  reportEvents: { scope: 'REPORTS_READ', who: readers, happen: comment },

  reportCreate: {
    scope: 'REPORTS_WRITE',
    who: author,
    args: ({ program }) => ({ input: { programId: program.id } }),
  },
  reportUpdate: { scope: 'REPORTS_WRITE', who: author, args: draft },
  reportSubmit: { scope: 'REPORTS_WRITE', who: author, args: draft },
  commentCreate: {
    scope: 'REPORTS_WRITE',
    who: [...author, ...assetTeam],
    args: ({ reportId }) => ({ reportId }),
  },
  reportAccept: { scope: 'REPORTS_PROCESS', who: analystsUp, args: submitted },
  reportReject: {
    scope: 'REPORTS_PROCESS',
    who: analystsUp,
    args: async (world) => ({ ...(await submitted(world)), reason: 'NOT_A_BUG' }),
  },
  reportReward: {
    scope: 'REPORTS_PROCESS',
    who: assetManagersUp,
    args: async (world) => ({
      id: await acceptedReport(world),
      amount: euros(1_000),
      idempotencyKey: randomUUID(),
    }),
  },

  'POST /files/reports/:reportId/attachments': {
    who: author,
    args: async (world) => ({ reportId: await draftReport(world), name: 'poc.txt' }),
    body: 'proof',
  },
  'GET /files/attachments/:id': {
    who: readers,
    async args(world) {
      const { id, reportId } = await attachment(world);
      await world.researcher.run(SubmitReportDocument, { id: reportId });
      return { id };
    },
  },
  attachmentDelete: { scope: 'REPORTS_WRITE', who: author, args: attachment },

  notifications: {
    scope: 'USER_INFO',
    who: author,
    select: 'nodes { id }',
    shows: async (world) => (await notification(world)).id,
  },
  notification: { scope: 'USER_INFO', who: author, args: notification },
  notificationMarkRead: { scope: 'API_WRITE', who: author, args: notification },
  notificationReceived: {
    scope: 'USER_INFO',
    // The owner comments, and the report's other watchers hear of it too.
    who: [...author, 'analyst', 'assetManager', 'manager'],
    happen: comment,
  },
};
