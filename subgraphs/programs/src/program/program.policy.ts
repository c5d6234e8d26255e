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
import { and, eq, inArray, or } from 'drizzle-orm';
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

/** Which programs share an asset is for their team to know. */
export const programsOfAsset = (ctx: Context, assetId: string) =>
  and(eq(programs.assetId, assetId), inArray(programs.id, programsWith(ctx, 'program:view')));

const isOnTeam = async (ctx: Context, id: string) =>
  roleHas(await programRole(ctx, id), 'program:view');

export const team = new Rule('API_READ', isOnTeam);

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
