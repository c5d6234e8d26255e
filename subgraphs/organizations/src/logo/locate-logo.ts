import { found, pictureType, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { knownOrganizations } from '../organization/organization.policy';
import { organizations } from '../organization/organization.table';
import { logos } from './logo.table';

/** Whoever may know an organization's name may see its logo. */
export async function locateLogo(ctx: Context, { id }: { id: string }) {
  const located = await ctx.db
    .select({ fileKey: logos.fileKey, size: logos.size })
    .from(logos)
    .innerJoin(organizations, eq(organizations.id, logos.organizationId))
    .where(and(knownOrganizations(ctx), eq(logos.id, id)));
  return { ...found(located), type: pictureType };
}
