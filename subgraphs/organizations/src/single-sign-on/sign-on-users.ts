import { listLoader, type Context } from '@parley/kit';
import { domainOf } from '@parley/schema';
import { contacts, signOnAccounts } from '@parley/schema/views';
import { and, eq, inArray } from 'drizzle-orm';
import { members } from '../member/member.table';
import { providers } from './single-sign-on.table';
import type { SignOnUsers } from './single-sign-on.type';

const namedUsers = 10;

const { userId, organizationId, issuer, hasPassword } = signOnAccounts;

const loadUsers = listLoader(
  ({ db }, ids) =>
    db
      .select({ organizationId, hasPassword, email: contacts.email })
      .from(signOnAccounts)
      .innerJoin(
        providers,
        and(eq(providers.organizationId, organizationId), eq(providers.issuer, issuer)),
      )
      .innerJoin(
        members,
        and(eq(members.organizationId, organizationId), eq(members.userId, userId)),
      )
      .innerJoin(contacts, eq(contacts.id, userId))
      .where(inArray(organizationId, ids))
      .orderBy(hasPassword, contacts.emailKey),
  (user) => user.organizationId,
);

/** The members whom the provider signs in: all of them, or those of one domain. */
export async function signOnUsers(ctx: Context, id: string, domain?: string): Promise<SignOnUsers> {
  const everyone = await loadUsers(ctx, id);
  const users = everyone.filter(({ email }) => domain === undefined || domainOf(email) === domain);
  return {
    count: users.length,
    withoutPassword: users.filter((user) => !user.hasPassword).length,
    emails: users.slice(0, namedUsers).map(({ email }) => email),
  };
}
