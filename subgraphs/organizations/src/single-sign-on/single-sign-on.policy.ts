import {
  found,
  hasPermission,
  organizationsWith,
  planHas,
  requireConfirmedPassword,
  requirePermission,
  requirePlanFeature,
  viewerKind,
  type Context,
} from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import { domains } from './single-sign-on.table';

export async function visibleDomain(ctx: Context, id: string) {
  const isVisible = inArray(domains.organizationId, organizationsWith(ctx, 'sso:view'));
  return found(
    await ctx.db
      .select()
      .from(domains)
      .where(and(eq(domains.id, id), isVisible)),
  );
}

/** For adding to single sign-on. Removing from it needs no plan, so that nothing stays held. */
export async function requireMaySetUp(ctx: Context, organizationId: string) {
  await requirePermission(ctx, organizationId, 'sso:manage');
  await requirePlanFeature(ctx, organizationId, 'SINGLE_SIGN_ON');
  requireConfirmedPassword(ctx);
}

export const singleSignOnActions = ['SET_UP', 'REMOVE', 'APPROVE_DOMAIN', 'REVOKE_DOMAIN'] as const;
type Action = (typeof singleSignOnActions)[number];

export async function actionsOn(ctx: Context, organizationId: string) {
  const isOwner = await hasPermission(ctx, organizationId, 'sso:manage');
  const isAdmin = (await viewerKind(ctx)) === 'ADMIN';
  const isInPlan = await planHas(ctx, organizationId, 'SINGLE_SIGN_ON');
  const allowed: Record<Action, boolean> = {
    SET_UP: isOwner && isInPlan,
    REMOVE: isOwner,
    APPROVE_DOMAIN: isAdmin && isInPlan,
    REVOKE_DOMAIN: isAdmin,
  };
  return singleSignOnActions.filter((action) => allowed[action]);
}
