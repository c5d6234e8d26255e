import type { Context } from '@parley/kit';
import { organizationFacts, organizationRoles } from '@parley/schema/views';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { UserRow } from '../user/user.table';

/** All that a flag can be decided on, and all that a flag service is told of a user. */
export const flagContextSchema = z.object({
  targetingKey: z.string(),
  type: z.string(),
  workspaces: z.array(z.string()).optional(),
});
export type FlagContext = z.infer<typeof flagContextSchema>;

/** No username has brackets, so nobody can sign up as the visitors. */
const anonymous = { targetingKey: '(anonymous)', type: 'anonymous' };

export async function flagContextOf({ db }: Context, user: UserRow | null): Promise<FlagContext> {
  if (!user) return anonymous;
  const identity = { targetingKey: user.username, type: user.kind.toLowerCase() };
  if (user.kind !== 'CUSTOMER') return identity;

  const workspaces = await db
    .select({ name: organizationFacts.name })
    .from(organizationRoles)
    .innerJoin(organizationFacts, eq(organizationFacts.id, organizationRoles.organizationId))
    .where(eq(organizationRoles.userId, user.id))
    .orderBy(organizationFacts.name);
  return { ...identity, workspaces: workspaces.map(({ name }) => name) };
}
