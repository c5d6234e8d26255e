import type { Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { createOrganization } from './create-organization';
import { organizations } from './organization.table';

/** Creates the organization that a new customer signed up for, however often it is asked to. */
export function foundOrganization(
  ctx: Context,
  input: { id: string; name: string; ownerId: string },
) {
  return ctx.transaction(async () => {
    await ctx.lock(input.id);
    const exists = (await ctx.db.$count(organizations, eq(organizations.id, input.id))) > 0;
    if (!exists) await createOrganization(ctx, input);
    return null;
  });
}
