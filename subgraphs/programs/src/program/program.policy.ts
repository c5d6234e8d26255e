import {
  programRole,
  programsOpenToViewer,
  programsWith,
  researcherStanding,
  Rule,
  viewerId,
  type Context,
} from '@parley/kit';
import { roleHas } from '@parley/schema';
import { reportFacts } from '@parley/schema/views';
import { eq, inArray, or } from 'drizzle-orm';
import { programs } from './program.table';

export const visiblePrograms = (ctx: Context) =>
  or(
    inArray(programs.id, programsWith(ctx, 'program:view')),
    inArray(programs.id, programsOpenToViewer(ctx)),
  );

/** A report's author keeps the name of its program, even when the program closes to them. */
export function knownPrograms(ctx: Context) {
  const reportedTo = ctx.db
    .select({ id: reportFacts.programId })
    .from(reportFacts)
    .where(eq(reportFacts.authorId, viewerId(ctx)));
  return or(visiblePrograms(ctx), inArray(programs.id, reportedTo));
}

const isOnTeam = async (ctx: Context, id: string) =>
  roleHas(await programRole(ctx, id), 'program:view');

export const teamOrInvited = new Rule(
  'API_READ',
  async (ctx, id) => (await isOnTeam(ctx, id)) || (await researcherStanding(ctx, id)) !== null,
);

export const teamOrAdmitted = new Rule(
  'API_READ',
  async (ctx, id) =>
    (await isOnTeam(ctx, id)) || (await researcherStanding(ctx, id)) === 'ADMITTED',
);

export const programActions = ['REPORT'] as const;

export async function actionsOn(
  ctx: Context,
  id: string,
): Promise<(typeof programActions)[number][]> {
  return (await researcherStanding(ctx, id)) === 'ADMITTED' ? ['REPORT'] : [];
}
