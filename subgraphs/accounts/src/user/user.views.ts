import { publish } from '@parley/kit';
import { contacts, researcherEmails, userFacts } from '@parley/schema/views';
import { and, eq, isNull, ne, sql } from 'drizzle-orm';
import { users } from './user.table';

const { id, kind, username, email, emailKey, locale } = users;

export const userViews = [
  publish(userFacts, (query) =>
    query
      .select({
        id,
        kind,
        username,
        isDeleted: sql<boolean>`${users.deletedAt} is not null`,
        locale,
      })
      .from(users),
  ),

  publish(researcherEmails, (query) =>
    query
      .select({ id, email })
      .from(users)
      .where(and(eq(kind, 'RESEARCHER'), isNull(users.deletedAt))),
  ),

  publish(contacts, (query) =>
    query
      .select({
        id,
        kind,
        username,
        fullName: sql<string>`trim(${users.firstName} || ' ' || ${users.lastName})`,
        email,
        emailKey,
        locale,
        isSuspended: sql<boolean>`${users.suspendedAt} is not null`,
      })
      .from(users)
      .where(and(ne(kind, 'RESEARCHER'), isNull(users.deletedAt))),
  ),
];
