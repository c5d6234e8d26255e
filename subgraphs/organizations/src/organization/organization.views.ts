import { constant, publish } from '@parley/kit';
import type { Role } from '@parley/schema';
import { organizationFacts, organizationRoles, userFacts } from '@parley/schema/views';
import { eq, sql } from 'drizzle-orm';
import { members } from '../member/member.table';
import { organizations } from './organization.table';

export const organizationViews = [
  publish(organizationFacts, (query) =>
    query
      .select({ id: organizations.id, name: organizations.name, currency: organizations.currency })
      .from(organizations),
  ),

  publish(organizationRoles, (query) => {
    const ofMembers = query
      .select({
        userId: members.userId,
        organizationId: members.organizationId,
        role: sql<Role>`${members.role}`,
        hasBillingAccess: members.hasBillingAccess,
      })
      .from(members);
    const ofAdmins = query
      .select({
        userId: userFacts.id,
        organizationId: organizations.id,
        role: constant('ADMIN'),
        hasBillingAccess: sql<boolean>`false`,
      })
      .from(organizations)
      .innerJoin(userFacts, eq(userFacts.kind, 'ADMIN'));
    return ofMembers.unionAll(ofAdmins);
  }),
];
