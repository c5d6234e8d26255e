import { Refusal, type Context } from '@parley/kit';
import { signOnAccounts } from '@parley/schema/views';
import { and, eq, ne } from 'drizzle-orm';

/**
 * An account that a provider created is as open to whoever runs that provider as to its holder. So it
 * stays out of other organizations until its holder has taken it over, by choosing a password.
 */
export async function requireFreeToJoin(
  { db }: Context,
  { organizationId, userId }: { organizationId: string; userId: string },
) {
  const isManagedElsewhere = and(
    eq(signOnAccounts.userId, userId),
    eq(signOnAccounts.hasPassword, false),
    ne(signOnAccounts.organizationId, organizationId),
  );
  if ((await db.$count(signOnAccounts, isManagedElsewhere)) > 0)
    throw new Refusal('PASSWORD_NEEDED');
}
