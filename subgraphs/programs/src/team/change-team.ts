import { badInput, emit, found, Refusal, type Context } from '@parley/kit';
import { outranks, rankInProgram, type ProgramTeamRole, type Role } from '@parley/schema';
import { assetRoles, organizationRoles } from '@parley/schema/views';
import { and, eq } from 'drizzle-orm';
import { about, actOnProgram } from '../program/change-program';
import type { ProgramRow } from '../program/program.table';
import { programMembers } from './team.table';

interface MemberKey {
  programId: string;
  userId: string;
}

const isMember = ({ programId, userId }: MemberKey) =>
  and(eq(programMembers.programId, programId), eq(programMembers.userId, userId));

/** The role that the asset gives counts too: it comes back when the program's own is taken away. */
async function requireChangeable(
  { db }: Context,
  program: ProgramRow,
  userId: string,
  viewerRole: Role,
) {
  const [member] = await db
    .select({ inOrganization: organizationRoles.role, onAsset: assetRoles.role })
    .from(organizationRoles)
    .leftJoin(
      assetRoles,
      and(eq(assetRoles.assetId, program.assetId), eq(assetRoles.userId, userId)),
    )
    .where(
      and(
        eq(organizationRoles.organizationId, program.organizationId),
        eq(organizationRoles.userId, userId),
      ),
    );

  if (!member || member.inOrganization === 'ADMIN')
    throw badInput({ path: 'userId', code: 'NOT_A_MEMBER' });
  if (member.inOrganization === 'OWNER') throw new Refusal('OWNER_MUST_STAY');
  if (member.onAsset && outranks(member.onAsset, viewerRole)) throw new Refusal('ROLE_ABOVE_YOURS');
}

export function setProgramRole(ctx: Context, key: MemberKey, programRole: ProgramTeamRole) {
  const { programId, userId } = key;
  return actOnProgram(ctx, programId, 'MANAGE_TEAM', async (program, viewerRole) => {
    if (programRole === 'MASTER') throw badInput({ path: 'role', code: 'INVALID' });
    await requireChangeable(ctx, program, userId, viewerRole);

    const set = { rank: rankInProgram[programRole], givenAt: ctx.clock.now() };
    await ctx.db
      .insert(programMembers)
      .values({ programId, userId, ...set })
      .onConflictDoUpdate({ target: [programMembers.programId, programMembers.userId], set });
    await emit(ctx, { type: 'program-role-set', ...about(program), userId, programRole });
  });
}

export function removeProgramRole(ctx: Context, key: MemberKey) {
  return actOnProgram(ctx, key.programId, 'MANAGE_TEAM', async (program, viewerRole) => {
    await requireChangeable(ctx, program, key.userId, viewerRole);
    found(await ctx.db.delete(programMembers).where(isMember(key)).returning());
    await emit(ctx, { type: 'program-role-removed', ...about(program), userId: key.userId });
  });
}
