import { programRole, viewerId, type Context } from '@parley/kit';
import { roleHas } from '@parley/schema';
import type { ReportRow } from './report.table';

export const reportSides = ['AUTHOR', 'COLLABORATOR', 'TEAM', 'ADMIN'] as const;
export type ReportSide = (typeof reportSides)[number];

type Parties = Pick<ReportRow, 'authorId' | 'programId'>;

/** What the viewer is to a report that they may see. */
export async function sideOf(ctx: Context, report: Parties): Promise<ReportSide> {
  const role = await programRole(ctx, report.programId);
  if (report.authorId === viewerId(ctx)) return 'AUTHOR';
  if (!roleHas(role, 'report:view')) return 'COLLABORATOR';
  return role === 'ADMIN' ? 'ADMIN' : 'TEAM';
}

export const isResearcher = (side: ReportSide) => side === 'AUTHOR' || side === 'COLLABORATOR';

/** Whether the viewer may know what only the team does. Admins may. */
export const isOnTeam = async (ctx: Context, report: Parties) =>
  !isResearcher(await sideOf(ctx, report));
