import { emit, found, Refusal, viewerId, type Context } from '@parley/kit';
import type { CollaboratorStatus } from '@parley/schema';
import { and, eq } from 'drizzle-orm';
import { viewerBanFrom } from '../intake/intake';
import { barToAnyone } from '../report/judge';
import { refuseIf } from '../report/report.policy';
import { reports } from '../report/report.table';
import { situationOf, type Situation } from '../report/situation';
import { collaborators, type CollaboratorRow } from './collaborator.table';
import { recordMembership } from './record-membership';
import { requireOpenToInvitations } from './share-report';

export function acceptCollaboration(ctx: Context, id: string) {
  return answer(ctx, id, 'ACCEPTED', async ({ userId, status }, situation) => {
    if (status !== 'INVITED') throw new Refusal('ALREADY_HANDLED');
    refuseIf(barToAnyone('MANAGE_COLLABORATORS', situation));
    requireOpenToInvitations(situation);
    if (await viewerBanFrom(ctx, situation.program.id)) throw new Refusal('RESEARCHER_BANNED');
    return recordMembership(ctx, situation.report, userId, 'COLLABORATOR_JOINED');
  });
}

/** Declines an invitation, or leaves after having accepted it. */
export function declineCollaboration(ctx: Context, id: string) {
  return answer(ctx, id, 'DECLINED', async ({ reportId, userId, status }, situation) => {
    if (status === 'DECLINED') throw new Refusal('ALREADY_HANDLED');
    if (status === 'INVITED') {
      await emit(ctx, { type: 'report-collaborator-declined', subjectId: reportId, userId });
    } else {
      refuseIf(barToLeaving(situation));
      await recordMembership(ctx, situation.report, userId, 'COLLABORATOR_LEFT');
    }
    return id;
  });
}

/** Collaborators can go whenever the author could remove them. */
export const barToLeaving = (situation: Situation) =>
  barToAnyone('MANAGE_COLLABORATORS', situation);

export async function lapseInvitations({ db }: Context, reportId: string) {
  await db
    .delete(collaborators)
    .where(and(eq(collaborators.reportId, reportId), eq(collaborators.status, 'INVITED')));
}

/** An invitee doesn't see the report yet, so it is their own row that gives the right to lock it. */
function answer<Result>(
  ctx: Context,
  id: string,
  status: CollaboratorStatus,
  work: (before: CollaboratorRow, situation: Situation) => Promise<Result>,
) {
  const isOwn = and(eq(collaborators.id, id), eq(collaborators.userId, viewerId(ctx)));
  return ctx.transaction(async () => {
    const { reportId } = found(await ctx.db.select().from(collaborators).where(isOwn));
    const report = found(
      await ctx.db.select().from(reports).where(eq(reports.id, reportId)).for('update'),
    );
    const situation = await situationOf(ctx, report);

    const result = await work(
      found(situation.collaborators.filter((one) => one.id === id)),
      situation,
    );
    await ctx.db.update(collaborators).set({ status }).where(isOwn);
    return result;
  });
}
