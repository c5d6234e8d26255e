import { only, type Context } from '@parley/kit';
import { rolesWith, type Permission } from '@parley/schema';
import {
  formerProgramResearchers,
  programFacts,
  programInvitees,
  programResearchers,
  programRoles,
  reportFacts,
  userFacts,
} from '@parley/schema/views';
import { and, eq, inArray, ne, type SQL } from 'drizzle-orm';
import { idsIn } from '../notification/notice';

export type ProgramFacts = typeof programFacts.$inferSelect;

export const programOf = async ({ db }: Context, id: string) =>
  only(await db.select().from(programFacts).where(eq(programFacts.id, id)));

export async function inviteesOf({ db }: Context, program: ProgramFacts, which: SQL | undefined) {
  const { userId, programId } = programInvitees;
  return idsIn(
    await db
      .select({ id: userId })
      .from(programInvitees)
      .where(and(eq(programId, program.id), which)),
  );
}

/** A VDP is open to every researcher, so only those who have reported to it count as its own. */
export async function researchersOf(ctx: Context, program: ProgramFacts) {
  if (program.type !== 'VDP')
    return inviteesOf(ctx, program, eq(programInvitees.status, 'ACCEPTED'));
  const { authorId, programId, status } = reportFacts;
  return idsIn(
    await ctx.db
      .selectDistinct({ id: userFacts.id })
      .from(reportFacts)
      .innerJoin(userFacts, eq(userFacts.id, authorId))
      .where(and(eq(programId, program.id), ne(status, 'DRAFT'))),
  );
}

/** Those that an archived program had. */
export async function lastResearchersOf(ctx: Context, program: ProgramFacts) {
  if (program.type === 'VDP') return researchersOf(ctx, program);
  const { userId, programId } = formerProgramResearchers;
  return idsIn(
    await ctx.db
      .select({ id: userId })
      .from(formerProgramResearchers)
      .where(eq(programId, program.id)),
  );
}

export async function teamOf({ db }: Context, program: { id: string }, permission: Permission) {
  const { userId, programId, role } = programRoles;
  return db
    .select({ id: userId, role })
    .from(programRoles)
    .where(and(eq(programId, program.id), inArray(role, rolesWith(permission)), ne(role, 'ADMIN')));
}

/** Those who have yet to accept the terms. What a team writes can name its scope, so they don't get it. */
export async function owingTerms(ctx: Context, program: ProgramFacts) {
  if (program.type !== 'VDP') return inviteesOf(ctx, program, eq(programInvitees.owesTerms, true));
  const { userId, programId, standing } = programResearchers;
  const theirs = await researchersOf(ctx, program);
  return idsIn(
    await ctx.db
      .select({ id: userId })
      .from(programResearchers)
      .where(and(eq(programId, program.id), eq(standing, 'TERMS_DUE'), inArray(userId, theirs))),
  );
}
