import { requirePermission, type Context } from '@parley/kit';
import type { Membership, OrganizationPermission } from '@parley/schema';

/**
 * Makes a change to an organization, if the viewer has the permission. Its changes take turns, so
 * that what one has checked (a role, a limit, who the owner is) still holds when it commits.
 */
export function changeOrganization<Result>(
  ctx: Context,
  organizationId: string,
  permission: OrganizationPermission,
  change: (viewer: Membership) => Promise<Result>,
) {
  return ctx.transaction(async () => {
    await ctx.lock(organizationId);
    return change(await requirePermission(ctx, organizationId, permission));
  });
}
