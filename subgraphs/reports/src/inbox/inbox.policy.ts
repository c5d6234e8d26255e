import { requirePermission, type Context } from '@parley/kit';
import type { Permission } from '@parley/schema';

/** Runs `work` with an organization's labels, replies and views locked, if the viewer may. */
export function actOnInbox<Result>(
  ctx: Context,
  organizationId: string,
  permission: Permission,
  work: () => Promise<Result>,
) {
  return ctx.transaction(async () => {
    await requirePermission(ctx, organizationId, permission);
    await ctx.lock(`inbox:${organizationId}`);
    return work();
  });
}
