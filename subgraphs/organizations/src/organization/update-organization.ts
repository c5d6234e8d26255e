import { isDeepStrictEqual } from 'node:util';
import { check, emit, only, requireOfferedCurrency, type Context } from '@parley/kit';
import { organizationProfileRules } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { changeOrganization } from './change-organization';
import { organizations } from './organization.table';

type Changes = Partial<Record<keyof typeof organizationProfileRules.shape, string | null>>;

export function updateOrganization(ctx: Context, id: string, input: Changes) {
  return changeOrganization(ctx, id, 'organization:edit', async () => {
    const isIt = eq(organizations.id, id);
    const before = only(await ctx.db.select().from(organizations).where(isIt));
    const profile = check(organizationProfileRules, {
      name: input.name ?? before.name,
      currency: input.currency ?? before.currency,
      description: input.description ?? before.description,
      website: input.website ?? before.website,
    });
    if (isDeepStrictEqual({ ...before, ...profile }, before)) return before;
    if (profile.currency !== before.currency) requireOfferedCurrency(ctx, profile.currency);

    const updated = await ctx.db.update(organizations).set(profile).where(isIt).returning();
    await emit(ctx, { type: 'organization-updated', subjectId: id, organizationId: id });
    return only(updated);
  });
}
