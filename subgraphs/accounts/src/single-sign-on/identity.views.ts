import { publish } from '@parley/kit';
import { signOnAccounts } from '@parley/schema/views';
import { eq, sql } from 'drizzle-orm';
import { users } from '../user/user.table';
import { identities } from './identity.table';

const { userId, organizationId, issuer } = identities;
const hasPassword = sql<boolean>`${users.passwordHash} is not null`;

export const identityViews = [
  publish(signOnAccounts, (query) =>
    query
      .select({ userId, organizationId, issuer, hasPassword })
      .from(identities)
      .innerJoin(users, eq(users.id, userId)),
  ),
];
