import { publish } from '@parley/kit';
import { contacts, userFacts } from '@parley/schema/views';
import { and, isNull, ne, sql } from 'drizzle-orm';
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
