import { actingAs, Refusal, sendCommand, type Context } from '@parley/kit';
import { commands } from '@parley/schema';
import { organizationRoles } from '@parley/schema/views';
import { and, eq, ne } from 'drizzle-orm';
import { z } from 'zod';
import { openSession } from '../session/open-session';
import type { UserRow } from '../user/user.table';

/** What an organization's provider has said of someone, about an address in one of its domains. */
export const wordSchema = z.object({
  identity: z.object({ organizationId: z.string(), issuer: z.string(), subject: z.string() }),
  email: z.string(),
  provedAt: z.coerce.date(),
});
export type Word = z.infer<typeof wordSchema>;

async function isMember({ db }: Context, user: UserRow | undefined, organizationId: string) {
  if (!user) return false;
  const membership = and(
    eq(organizationRoles.userId, user.id),
    eq(organizationRoles.organizationId, organizationId),
    ne(organizationRoles.role, 'ADMIN'),
  );
  return (await db.$count(organizationRoles, membership)) > 0;
}

export async function requireExpected(ctx: Context, user: UserRow | undefined, word: Word) {
  const { organizationId } = word.identity;
  if (await isMember(ctx, user, organizationId)) return;
  if (await sendCommand(ctx, commands.isInvited, { organizationId, email: word.email })) return;
  throw new Refusal('SINGLE_SIGN_ON_NOT_INVITED');
}

/** Opens a session, for a member or for someone whose invitation it first accepts. */
export async function admit(
  ctx: Context,
  user: UserRow,
  { identity: { organizationId }, email, provedAt }: Word,
  { factorId, gavePassword = false }: { factorId?: string; gavePassword?: boolean } = {},
) {
  const asUser = actingAs(ctx, user.id);
  const belongs =
    (await isMember(ctx, user, organizationId)) ||
    (await sendCommand(asUser, commands.acceptInvitationOfAddress, { organizationId, email }));
  if (!belongs) throw new Refusal('SINGLE_SIGN_ON_NOT_INVITED');

  if (gavePassword) return openSession(ctx, user, { factorId });
  // Where there is a password, it alone confirms: else a provider could change the account's address.
  const confirmedAt = user.passwordHash ? new Date(0) : provedAt;
  return openSession(ctx, user, { factorId, provedAt: confirmedAt, vouchedBy: organizationId });
}
