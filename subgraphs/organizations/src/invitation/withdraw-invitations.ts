import { defineConsumer, emit, type Context } from '@parley/kit';
import { contacts } from '@parley/schema/views';
import { and, eq, inArray, or, type SQL } from 'drizzle-orm';
import type { MemberKey } from '../member/member.table';
import { changeInvitation, isPending } from './invitation.policy';
import { invitations } from './invitation.table';

export const deleteInvitation = (ctx: Context, id: string) =>
  changeInvitation(ctx, id, ({ organizationId }) =>
    withdraw(ctx, organizationId, eq(invitations.id, id)),
  );

/** Those that a member sent or was sent: with either, they could get back a role that they lost. */
export function withdrawInvitationsOf(ctx: Context, { organizationId, userId }: MemberKey) {
  const address = ctx.db
    .select({ key: contacts.emailKey })
    .from(contacts)
    .where(eq(contacts.id, userId));
  const isTheirs = or(eq(invitations.senderId, userId), inArray(invitations.emailKey, address));
  return withdraw(ctx, organizationId, isTheirs);
}

export const withdrawOwnerInvitations = (ctx: Context, organizationId: string) =>
  withdraw(ctx, organizationId, eq(invitations.role, 'OWNER'));

/** An admin invites without being a member, so this can't be left to the end of a membership. */
export const withdrawWithAccount = defineConsumer(
  'organizations.withdrawInvitationsWithAccount',
  ['account-suspended', 'account-deleted'],
  (ctx, { subjectId }) => withdrawEverywhere(ctx, eq(invitations.senderId, subjectId)),
);

export async function withdrawEverywhere(ctx: Context, which: SQL) {
  const concerned = await ctx.db
    .selectDistinct({ organizationId: invitations.organizationId })
    .from(invitations)
    .where(and(isPending, which));
  for (const { organizationId } of concerned) {
    await ctx.transaction(async () => {
      await ctx.lock(organizationId);
      await withdraw(ctx, organizationId, which);
    });
  }
}

async function withdraw(ctx: Context, organizationId: string, which: SQL | undefined) {
  const withdrawn = await ctx.db
    .update(invitations)
    .set({ status: 'WITHDRAWN', tokenHash: null })
    .where(and(eq(invitations.organizationId, organizationId), isPending, which))
    .returning();
  for (const { id } of withdrawn) {
    await emit(ctx, { type: 'invitation-deleted', subjectId: id, organizationId });
  }
}
