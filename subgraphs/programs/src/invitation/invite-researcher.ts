import { only, type Context } from '@parley/kit';
import { invitations } from './invitation.table';

export async function inviteResearcher(
  { db, clock }: Context,
  invitation: { programId: string; researcherId: string },
) {
  const created = await db
    .insert(invitations)
    .values({ ...invitation, status: 'AWAITING', createdAt: clock.now() })
    .returning();
  return only(created);
}
