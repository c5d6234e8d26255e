import { randomBytes } from 'node:crypto';
import { Refusal, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { isExpired, isHonoured } from './invitation.policy';
import { invitations } from './invitation.table';
import { updateInvitation } from './update-invitation';

const hashOf = ({ vault }: Context, token: string) => vault.fingerprint('invitation', token);

export const hasToken = (ctx: Context, token: string) =>
  eq(invitations.tokenHash, hashOf(ctx, token));

export async function mintToken(ctx: Context, id: string) {
  const token = randomBytes(32).toString('base64url');
  await updateInvitation(ctx, id, { tokenHash: hashOf(ctx, token) });
  return token;
}

/** The invitation that a token stands for, if it can still be accepted. */
export async function readInvitation(ctx: Context, token: string) {
  const [invitation] = await ctx.db
    .select()
    .from(invitations)
    .where(and(hasToken(ctx, token), isHonoured(ctx)));
  if (!invitation?.email) throw new Refusal('INVITATION_INVALID');
  if (isExpired(ctx, invitation)) throw new Refusal('INVITATION_EXPIRED');
  return { ...invitation, email: invitation.email };
}
