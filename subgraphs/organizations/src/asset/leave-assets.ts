import type { Context } from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import { assetMembers, assets } from './asset.table';
import { saveAsset } from './change-asset';
import { handOver, ownerOfOrganization } from './team/team-membership';

/**
 * Takes someone off every asset of an organization, in the transaction that removes them from it.
 * Those that they own pass to its owner.
 */
export async function leaveAssets(ctx: Context, organizationId: string, userId: string) {
  const { db } = ctx;
  const ofOrganization = eq(assets.organizationId, organizationId);
  const heirId = await ownerOfOrganization(ctx, organizationId);
  const owned = await db
    .select()
    .from(assets)
    .where(and(ofOrganization, eq(assets.ownerId, userId)));
  for (const asset of owned) {
    if (heirId && heirId !== userId) await handOver(ctx, asset, heirId);
    else await saveAsset(ctx, asset.id, { ownerId: null });
  }

  const assetIds = db.select({ id: assets.id }).from(assets).where(ofOrganization);
  await db
    .delete(assetMembers)
    .where(and(eq(assetMembers.userId, userId), inArray(assetMembers.assetId, assetIds)));
}
