import { constant, publish } from '@parley/kit';
import {
  assetRoles,
  programFacts,
  programResearchers,
  programRoles,
  userFacts,
} from '@parley/schema/views';
import { and, eq, ne, sql } from 'drizzle-orm';
import { invitations } from '../invitation/invitation.table';
import { programs } from './program.table';

const isOnline = eq(programs.state, 'ONLINE');

export const programViews = [
  publish(programFacts, (query) => {
    const { id, organizationId, assetId, type, state, currency } = programs;
    const { lowReward, mediumReward, highReward, criticalReward } = programs;
    const rewards = { lowReward, mediumReward, highReward, criticalReward };
    return query
      .select({ id, organizationId, assetId, type, state, currency, ...rewards })
      .from(programs);
  }),

  publish(programRoles, (query) =>
    query
      .select({ userId: assetRoles.userId, programId: programs.id, role: assetRoles.role })
      .from(programs)
      .innerJoin(assetRoles, eq(assetRoles.assetId, programs.assetId)),
  ),

  publish(programResearchers, (query) => {
    const standing = sql<'INVITED' | 'ADMITTED'>`
      case ${invitations.status} when 'ACCEPTED' then 'ADMITTED' else 'INVITED' end`;
    const byInvitation = query
      .select({ userId: invitations.researcherId, programId: programs.id, standing })
      .from(programs)
      .innerJoin(invitations, eq(invitations.programId, programs.id))
      .where(and(isOnline, ne(programs.type, 'VDP')));
    const openToAll = query
      .select({ userId: userFacts.id, programId: programs.id, standing: constant('ADMITTED') })
      .from(programs)
      .innerJoin(userFacts, eq(userFacts.kind, 'RESEARCHER'))
      .where(and(isOnline, eq(programs.type, 'VDP')));
    return byInvitation.unionAll(openToAll);
  }),
];
