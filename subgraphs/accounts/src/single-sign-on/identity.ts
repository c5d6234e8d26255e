import { defineConsumer, found, listLoader, type Context } from '@parley/kit';
import { organizationFacts } from '@parley/schema/views';
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { endOtherSessions } from '../session/end-sessions';
import { lockViewer } from '../session/lock-viewer';
import { users } from '../user/user.table';
import { loadViewerWithPassword } from '../user/viewer';
import { identities, type Subject } from './identity.table';

const { userId, organizationId, issuer, subject, linkedAt } = identities;

const isSubject = (one: Subject) =>
  and(eq(organizationId, one.organizationId), eq(issuer, one.issuer), eq(subject, one.subject));

const isLinkOf = (user: string, organization: string) =>
  and(eq(userId, user), eq(organizationId, organization));

export async function userKnownAs({ db }: Context, one: Subject) {
  const [match] = await db
    .select({ user: users })
    .from(identities)
    .innerJoin(users, eq(users.id, userId))
    .where(and(isSubject(one), isNull(users.deletedAt)));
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

/** The provider may have opened any of their other sessions, so those end too. */
export async function unlinkProvider(ctx: Context, organization: string) {
  const user = await loadViewerWithPassword(ctx);
  await ctx.transaction(async () => {
    await lockViewer(ctx);
    found(await ctx.db.delete(identities).where(isLinkOf(user.id, organization)).returning());
    await endOtherSessions(ctx, user.id);
  });
}

export async function forgetIdentities({ db }: Context, user: string) {
  await db.delete(identities).where(eq(userId, user));
}

export const eraseIdentities = defineConsumer(
  'accounts.eraseIdentities',
  ['account-deleted'],
  (ctx, { subjectId }) => forgetIdentities(ctx, subjectId),
);
