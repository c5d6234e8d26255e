import { listLoader, type Context } from '@parley/kit';
import { organizationFacts, organizationRoles } from '@parley/schema/views';
import { and, eq, exists, inArray, isNull, or } from 'drizzle-orm';
import { users } from '../user/user.table';
import { identities, type Subject } from './identity.table';

const { userId, organizationId, issuer, subject, linkedAt } = identities;

const isSubject = (one: Subject) =>
  and(eq(organizationId, one.organizationId), eq(issuer, one.issuer), eq(subject, one.subject));

export const isLinkOf = (user: string, organization: string) =>
  and(eq(userId, user), eq(organizationId, organization));

/**
 * A link holds only while its user is a member. Otherwise a provider could name someone who has
 * left, with an address that its organization has just invited, and so open their account.
 */
export async function userKnownAs({ db }: Context, one: Subject) {
  const membership = db
    .select()
    .from(organizationRoles)
    .where(
      and(
        eq(organizationRoles.userId, userId),
        eq(organizationRoles.organizationId, organizationId),
      ),
    );
  const isManagedOrMember = or(isNull(users.passwordHash), exists(membership));

  const [match] = await db
    .select({ user: users })
    .from(identities)
    .innerJoin(users, eq(users.id, userId))
    .where(and(isSubject(one), isNull(users.deletedAt), isManagedOrMember));
  return match?.user;
}

export const linksOf = listLoader(
  ({ db }, ids) =>
    db
      .select({
        userId,
        organizationId,
        organizationName: organizationFacts.name,
        issuer,
        linkedAt,
      })
      .from(identities)
      .innerJoin(organizationFacts, eq(organizationFacts.id, organizationId))
      .where(inArray(userId, ids))
      .orderBy(linkedAt),
  (link) => link.userId,
);

/** It replaces what the user was to this organization's provider, or to its last one. */
export async function saveIdentity({ db, clock }: Context, user: string, one: Subject) {
  await db.delete(identities).where(or(isSubject(one), isLinkOf(user, one.organizationId)));
  await db.insert(identities).values({ ...one, userId: user, linkedAt: clock.now() });
}
