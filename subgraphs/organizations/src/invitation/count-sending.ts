import { hours, later, Refusal, viewerId, type Context } from '@parley/kit';
import { limits } from '@parley/schema';
import { and, eq, gt, inArray, lte, sql } from 'drizzle-orm';
import { invitations, invitationSendings, type InvitationRow } from './invitation.table';

const anHourAgo = ({ clock }: Context) => later(clock.now(), -hours(1));

/**
 * Counts an invitation's mail, so that nobody can be flooded with them. An address is counted for
 * each organization apart: a shared count would let one see, and use up, another's invitations.
 */
export async function countSending(ctx: Context, { id, organizationId, emailKey }: InvitationRow) {
  if (!ctx.config.rateLimits) return;
  const userId = viewerId(ctx);
  await ctx.lock(`invitations-from:${userId}`);

  const isRecent = gt(invitationSendings.sentAt, anHourAgo(ctx));
  const ofAddress = ctx.db
    .select({ id: invitations.id })
    .from(invitations)
    .where(
      and(
        eq(invitations.organizationId, organizationId),
        sql`${invitations.emailKey} = ${emailKey}`,
      ),
    );
  const fromUser = await ctx.db.$count(
    invitationSendings,
    and(isRecent, eq(invitationSendings.userId, userId)),
  );
  const toAddress = await ctx.db.$count(
    invitationSendings,
    and(isRecent, inArray(invitationSendings.invitationId, ofAddress)),
  );
  if (fromUser >= limits.invitationsPerHour || toAddress >= limits.messagesPerRecipient) {
    throw new Refusal('TOO_MANY_MESSAGES');
  }
  await ctx.db
    .insert(invitationSendings)
    .values({ invitationId: id, userId, sentAt: ctx.clock.now() });
}

export async function forgetOldSendings(ctx: Context) {
  await ctx.db.delete(invitationSendings).where(lte(invitationSendings.sentAt, anHourAgo(ctx)));
}
