import { emit, only, requireOfferedCurrency, type Context } from '@parley/kit';
import type { Currency } from '@parley/schema';
import { createStartingGroups } from '../group/starting-groups';
import { addMember } from '../member/add-member';
import { startPlan, type StartingPlan } from '../plan/start-plan';
import { organizations } from './organization.table';

interface NewOrganization {
  id?: string;
  name: string;
  /** An organization that an admin creates has no owner until one accepts an invitation. */
  ownerId?: string;
  currency?: Currency;
  /** The platform's default plan, unless given. */
  plan?: StartingPlan;
}

export function createOrganization(ctx: Context, input: NewOrganization) {
  const { id, name, ownerId, currency = ctx.config.currencies[0], plan } = input;
  requireOfferedCurrency(ctx, currency);
  return ctx.transaction(async () => {
    const created = await ctx.db
      .insert(organizations)
      .values({ id, name, currency, createdAt: ctx.clock.now() })
      .returning();
    const organization = only(created);
    const organizationId = organization.id;
    await emit(ctx, { type: 'organization-created', subjectId: organizationId, organizationId });

    await startPlan(ctx, organizationId, plan);
    await createStartingGroups(ctx, organizationId);
    if (ownerId) await addMember(ctx, { organizationId, userId: ownerId, role: 'OWNER' });
    return organization;
  });
}
