import { hasPermission, organizationsWith, planOf, Refusal, type Context } from '@parley/kit';
import { includesPrivatePrograms } from '@parley/schema';
import { researcherFacts } from '@parley/schema/views';
import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { groups, type GroupRow } from './group.table';

export const visibleGroups = (ctx: Context) =>
  and(
    isNull(groups.deletedAt),
    inArray(groups.organizationId, organizationsWith(ctx, 'group:view')),
  );

// These three are conditions on a row of `researcherFacts`.

export const isActiveResearcher = eq(researcherFacts.isActive, true);

export const isInStrikeForce = and(
  isActiveResearcher,
  eq(researcherFacts.strikeForceStatus, 'VALIDATED'),
);

/** A group names only those whom the directory shows, though it counts the others too. */
export const isInDirectory = or(isInStrikeForce, eq(researcherFacts.hasPublicProfile, true));

/** Whoever names or picks researchers reads the directory, so it takes the same plan. */
const hasDirectory = async (ctx: Context, organizationId: string) =>
  includesPrivatePrograms((await planOf(ctx, organizationId))?.features ?? []);

export async function requireDirectory(ctx: Context, organizationId: string) {
  if (!(await hasDirectory(ctx, organizationId))) throw new Refusal('NOT_IN_PLAN');
}

export const groupActions = ['VIEW_MEMBERS', 'MANAGE_MEMBERS', 'EDIT', 'DELETE'] as const;
type GroupAction = (typeof groupActions)[number];

export async function actionsOn(ctx: Context, { organizationId, kind, deletedAt }: GroupRow) {
  if (deletedAt) return [];
  const [seesResearchers, isManager] = await Promise.all([
    hasDirectory(ctx, organizationId),
    hasPermission(ctx, organizationId, 'group:manage'),
  ]);
  const mayChange = isManager && kind === 'CUSTOM';
  const allowed: Record<GroupAction, boolean> = {
    VIEW_MEMBERS: seesResearchers,
    MANAGE_MEMBERS: seesResearchers && mayChange,
    EDIT: mayChange,
    DELETE: mayChange,
  };
  return groupActions.filter((action) => allowed[action]);
}
