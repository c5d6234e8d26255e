import { listLoader, loader, viewerId, type Context } from '@parley/kit';
import type { Flaw, ProgramType } from '@parley/schema';
import { researcherFacts, researcherGroupMembers, researcherGroups } from '@parley/schema/views';
import { and, eq, inArray, ne, or, sql } from 'drizzle-orm';
import { programs } from '../program/program.table';
import { readSettings } from '../settings/settings';
import { settings } from '../settings/settings.table';
import { isCurrentVersion } from '../version/load-version';
import { versions } from '../version/version.table';

const isBugBounty = eq(programs.type, 'BUG_BOUNTY');
const publicIsAllowed = sql`exists (select from ${settings} where ${eq(settings.allowsPublicBugBounties, true)})`;

/** Joins a program and its current version to the groups that count for it now. */
export const isAudience = and(
  // The next line implies this one, which lets the database join by hash or index.
  eq(researcherGroups.organizationId, programs.organizationId),
  sql`${researcherGroups.id} = any(${versions.groupIds})`,
  or(ne(researcherGroups.kind, 'ALL_RESEARCHERS'), and(isBugBounty, publicIsAllowed)),
);

/** A pentest is never joined uninvited, because its invitation states the mission. */
export const isOpenAudience = and(eq(researcherGroups.accessMode, 'OPEN'), isBugBounty);

export const isInGroup = eq(researcherGroupMembers.groupId, researcherGroups.id);

export const groupsOf = listLoader(
  ({ db }, ids) =>
    db
      .select({
        programId: programs.id,
        id: researcherGroups.id,
        accessMode: researcherGroups.accessMode,
      })
      .from(programs)
      .innerJoin(versions, isCurrentVersion)
      .innerJoin(researcherGroups, isAudience)
      .where(inArray(programs.id, ids)),
  ({ programId }) => programId,
);

/** A filter on `researcherFacts`: the members of a program's groups that are on invitation. */
export async function isInvitableTo(ctx: Context, programId: string) {
  const groups = (await groupsOf(ctx, programId)).filter(
    ({ accessMode }) => accessMode === 'ON_INVITATION',
  );
  const members = ctx.db
    .select({ id: researcherGroupMembers.userId })
    .from(researcherGroupMembers)
    .where(
      inArray(
        researcherGroupMembers.groupId,
        groups.map(({ id }) => id),
      ),
    );
  return inArray(researcherFacts.id, members);
}

const loadViewerPlace = loader((ctx, ids) =>
  ctx.db
    .select({ id: programs.id, isOpen: sql<boolean>`bool_or(${isOpenAudience})` })
    .from(programs)
    .innerJoin(versions, isCurrentVersion)
    .innerJoin(researcherGroups, isAudience)
    .innerJoin(researcherGroupMembers, isInGroup)
    .where(and(inArray(programs.id, ids), eq(researcherGroupMembers.userId, viewerId(ctx))))
    .groupBy(programs.id),
);

export const isViewerInAudience = async (ctx: Context, programId: string) =>
  (await loadViewerPlace(ctx, programId)) !== null;

export const isOpenToViewer = async (ctx: Context, programId: string) =>
  (await loadViewerPlace(ctx, programId))?.isOpen ?? false;

export async function groupsAmong({ db }: Context, organizationId: string, ids: string[]) {
  if (ids.length === 0) return [];
  return db
    .select()
    .from(researcherGroups)
    .where(
      and(eq(researcherGroups.organizationId, organizationId), inArray(researcherGroups.id, ids)),
    );
}

export async function findGroupFlaw(
  ctx: Context,
  type: ProgramType,
  groups: (typeof researcherGroups.$inferSelect)[],
): Promise<Flaw | undefined> {
  if (type === 'PENTEST' && groups.some(({ accessMode }) => accessMode === 'OPEN'))
    return { code: 'OPEN_GROUP' };
  const isPublic = groups.some(({ kind }) => kind === 'ALL_RESEARCHERS');
  return isPublic && !(await readSettings(ctx)).allowsPublicBugBounties
    ? { code: 'PUBLIC_GROUP' }
    : undefined;
}
