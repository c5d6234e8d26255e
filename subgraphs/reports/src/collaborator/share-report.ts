import { badInput, check, emit, found, limitRepeats, Refusal, type Context } from '@parley/kit';
import { collaboratorRules, limits, loginKey, shareRules } from '@parley/schema';
import { programResearchers, researcherFacts } from '@parley/schema/views';
import { and, eq } from 'drizzle-orm';
import { notAdmitted, notOnline } from '../report/conditions';
import { actOnReport } from '../report/report.policy';
import type { ReportRow } from '../report/report.table';
import type { Situation } from '../report/situation';
import { collaborators, type CollaboratorRow } from './collaborator.table';
import { recordMembership } from './record-membership';
import { holdsShare, shareLeftBy } from './shares';

export async function inviteCollaborator(
  ctx: Context,
  reportId: string,
  input: { username: string; share: number },
) {
  // Counted outside the transaction, which a wrong guess at who is in a private program undoes.
  await limitRepeats(ctx, 'collaborator-lookup');
  return actOnReport(ctx, reportId, 'MANAGE_COLLABORATORS', async (report, situation) => {
    const { username, share } = check(collaboratorRules, input);
    const others = situation.collaborators.filter(holdsShare);
    requireOpenToInvitations(situation);
    if (others.length >= limits.collaboratorsPerReport) throw new Refusal('TOO_MANY_COLLABORATORS');

    const userId = await findAdmitted(ctx, report, username);
    if (others.some((other) => other.userId === userId)) {
      throw badInput({ path: 'username', code: 'ALREADY_INVITED' });
    }
    requireRoomFor(share, others);

    const invitation = { share, status: 'INVITED', createdAt: ctx.clock.now() } as const;
    await ctx.db
      .insert(collaborators)
      .values({ reportId, userId, ...invitation })
      .onConflictDoUpdate({
        target: [collaborators.reportId, collaborators.userId],
        set: invitation,
      });
    await emit(ctx, { type: 'report-collaborator-invited', subjectId: reportId, userId });
    return report;
  });
}

export function changeShare(ctx: Context, id: string, share: number) {
  return manage(ctx, id, async (report, { userId, status }, others) => {
    check(shareRules, { share });
    if (status === 'DECLINED') throw new Refusal('ALREADY_HANDLED');
    requireRoomFor(share, others);

    await ctx.db.update(collaborators).set({ share }).where(eq(collaborators.id, id));
    await emit(ctx, { type: 'report-share-changed', subjectId: report.id, userId });
    return report;
  });
}

export function removeCollaborator(ctx: Context, id: string) {
  return manage(ctx, id, async (report, { userId, status }) => {
    await ctx.db.delete(collaborators).where(eq(collaborators.id, id));
    if (status === 'ACCEPTED') return recordMembership(ctx, report, userId, 'COLLABORATOR_LEFT');
    await emit(ctx, { type: 'report-collaborator-uninvited', subjectId: report.id, userId });
    return report;
  });
}

async function manage(
  ctx: Context,
  id: string,
  work: (report: ReportRow, one: CollaboratorRow, others: CollaboratorRow[]) => Promise<ReportRow>,
) {
  const { reportId } = found(
    await ctx.db.select().from(collaborators).where(eq(collaborators.id, id)),
  );
  return actOnReport(ctx, reportId, 'MANAGE_COLLABORATORS', (report, { collaborators: all }) => {
    const others = all.filter((other) => other.id !== id);
    return work(report, found(all.filter((one) => one.id === id)), others);
  });
}

/** What it takes to send an invitation, or to accept one. */
export function requireOpenToInvitations(situation: Situation) {
  if (!situation.allowsCollaboration) throw new Refusal('COLLABORATION_NOT_ALLOWED');
  const refusal = notOnline(situation) || notAdmitted(situation);
  if (refusal) throw new Refusal(refusal);
}

/** An unknown username gets the same answer as one that is not admitted. */
async function findAdmitted({ db }: Context, { programId, authorId }: ReportRow, username: string) {
  const [researcher] = await db
    .select({ id: researcherFacts.id })
    .from(researcherFacts)
    .innerJoin(programResearchers, eq(programResearchers.userId, researcherFacts.id))
    .where(
      and(
        eq(researcherFacts.usernameKey, loginKey(username)),
        eq(researcherFacts.isActive, true),
        eq(programResearchers.programId, programId),
        eq(programResearchers.standing, 'ADMITTED'),
      ),
    );
  if (!researcher || researcher.id === authorId) {
    throw badInput({ path: 'username', code: 'NOT_ADMITTED' });
  }
  return researcher.id;
}

function requireRoomFor(share: number, others: CollaboratorRow[]) {
  const room = shareLeftBy(others) - 1;
  if (share > room) throw badInput({ path: 'share', code: 'TOO_LARGE', detail: String(room) });
}
