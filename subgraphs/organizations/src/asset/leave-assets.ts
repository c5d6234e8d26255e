import type { Context } from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import { assetMembers, assets } from './asset.table';

/** Takes someone off every asset of an organization, in the transaction that removes them from it. */
export async function leaveAssets({ db }: Context, organizationId: string, userId: string) {
  const ofOrganization = db
    .select({ id: assets.id })
    .from(assets)
    .where(eq(assets.organizationId, organizationId));
  await db
    .delete(assetMembers)
    .where(and(eq(assetMembers.userId, userId), inArray(assetMembers.assetId, ofOrganization)));
}
