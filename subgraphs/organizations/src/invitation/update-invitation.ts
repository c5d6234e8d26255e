import { only, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { invitations, type InvitationRow } from './invitation.table';

export async function updateInvitation(
  { db }: Context,
  id: string,
  changes: Partial<InvitationRow>,
) {
  return only(await db.update(invitations).set(changes).where(eq(invitations.id, id)).returning());
}
