import { emit, found, requireConfirmedPassword, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { changeOrganization } from '../organization/change-organization';
import { visibleDomain } from './single-sign-on.policy';
import { domains } from './single-sign-on.table';

export const removeDomain = (ctx: Context, id: string) => remove(ctx, id, 'sso:manage');

/** An admin's way to undo an approval, or to free a domain that has changed hands. */
export const revokeDomain = (ctx: Context, id: string) => remove(ctx, id, 'sso:view');

async function remove(ctx: Context, id: string, permission: 'sso:manage' | 'sso:view') {
  const { organizationId } = await visibleDomain(ctx, id);
  return changeOrganization(ctx, organizationId, permission, async () => {
    requireConfirmedPassword(ctx);
    const removed = found(await ctx.db.delete(domains).where(eq(domains.id, id)).returning());
    await emit(ctx, {
      type: 'sso-domain-removed',
      subjectId: organizationId,
      organizationId,
      domain: removed.name,
    });
    return removed;
  });
}
