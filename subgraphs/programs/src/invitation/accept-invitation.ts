import { found, viewerId, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { invitations } from './invitation.table';

export async function acceptInvitation(ctx: Context, id: string) {
  const accepted = await ctx.db
    .update(invitations)
    .set({ status: 'ACCEPTED' })
    .where(and(eq(invitations.id, id), eq(invitations.researcherId, viewerId(ctx))))
    .returning();
  return found(accepted);
}
