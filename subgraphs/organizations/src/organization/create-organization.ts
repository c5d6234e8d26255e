import { only, type Context } from '@parley/kit';
import type { Currency } from '@parley/schema';
import { addMember } from '../member/add-member';
import { organizations } from './organization.table';

interface NewOrganization {
  id?: string;
  name: string;
  ownerId: string;
  currency?: Currency;
}

export function createOrganization(ctx: Context, input: NewOrganization) {
  const { id, name, ownerId, currency = 'EUR' } = input;
  return ctx.transaction(async () => {
    const created = await ctx.db
      .insert(organizations)
      .values({ id, name, currency, createdAt: ctx.clock.now() })
      .returning();
    const organization = only(created);
    await addMember(ctx, { organizationId: organization.id, userId: ownerId, role: 'OWNER' });
    return organization;
  });
}
