import { loader, programsOpenToViewer, viewerId, type Context } from '@parley/kit';
import { and, eq, exists, inArray, ne } from 'drizzle-orm';
import { isOnTeam } from '../report/report-side';
import { loadReport } from '../report/report.policy';
import { reports, type ReportRow } from '../report/report.table';
import { situationOf } from '../report/situation';
import { barToLeaving } from './answer-invitation';
import { collaborators, type CollaboratorRow } from './collaborator.table';
import { collaboratorsOf } from './shares';

/** The team sees only those who have accepted. */
export async function visibleCollaborators(ctx: Context, report: ReportRow) {
  const [all, isTeam] = await Promise.all([collaboratorsOf(ctx, report.id), isOnTeam(ctx, report)]);
  return all.filter(({ status }) => !isTeam || status === 'ACCEPTED');
}

/** A title tells of a vulnerability, so an invitation shows only while its program is open to the viewer. */
export function pendingInvitations(ctx: Context) {
  const openReport = ctx.db
    .select({ id: reports.id })
    .from(reports)
    .where(
      and(
        eq(reports.id, collaborators.reportId),
        ne(reports.status, 'CLOSED'),
        inArray(reports.programId, programsOpenToViewer(ctx)),
      ),
    );
  return and(
    eq(collaborators.userId, viewerId(ctx)),
    eq(collaborators.status, 'INVITED'),
    exists(openReport),
  );
}

/** All that an invitation tells of its report. */
export const loadTeaser = loader(({ db }, ids) => {
  const { id, title, authorId, programId } = reports;
  return db.select({ id, title, authorId, programId }).from(reports).where(inArray(id, ids));
});

export async function mayLeave(ctx: Context, { reportId, userId, status }: CollaboratorRow) {
  if (userId !== viewerId(ctx) || status !== 'ACCEPTED') return false;
  const report = await loadReport(ctx, reportId);
  return report !== null && !barToLeaving(await situationOf(ctx, report));
}
