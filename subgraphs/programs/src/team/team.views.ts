import { publish } from '@parley/kit';
import { assetRoles, organizationRoles, programRoles } from '@parley/schema/views';
import { and, eq, inArray, notExists, notInArray, or } from 'drizzle-orm';
import { programs } from '../program/program.table';
import { programMembers } from './team.table';

/** No role in a program overrides these. */
const fixedRoles = ['OWNER', 'ADMIN'] as const;

export const teamViews = [
  // Deleted programs are here too, so that their teams still read their reports.
  publish(programRoles, (query) => {
    const override = query
      .select()
      .from(programMembers)
      .where(
        and(
          eq(programMembers.programId, programs.id),
          eq(programMembers.userId, assetRoles.userId),
        ),
      );
    const inherited = query
      .select({ userId: assetRoles.userId, programId: programs.id, role: assetRoles.role })
      .from(programs)
      .innerJoin(assetRoles, eq(assetRoles.assetId, programs.assetId))
      .where(or(inArray(assetRoles.role, fixedRoles), notExists(override)));

    const given = query
      .select({ userId: programMembers.userId, programId: programs.id, role: programMembers.rank })
      .from(programMembers)
      .innerJoin(programs, eq(programs.id, programMembers.programId))
      .innerJoin(
        organizationRoles,
        and(
          eq(organizationRoles.organizationId, programs.organizationId),
          eq(organizationRoles.userId, programMembers.userId),
        ),
      )
      .where(notInArray(organizationRoles.role, [...fixedRoles]));
    return inherited.unionAll(given);
  }),
];
