import type { Context } from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import type { MemberKey } from '../member/member.table';
import { assetMembers, assets } from './asset.table';
import { saveAsset } from './change-asset';
import { handOver, ownerOfOrganization } from './team/team-membership';

/** Passes the assets that a member owns to the organization's owner. */
export async function giveUpAssets(ctx: Context, { organizationId, userId }: MemberKey) {
  const heirId = await ownerOfOrganization(ctx, organizationId);
  const owned = await ctx.db
    .select()
    .from(assets)
    .where(and(eq(assets.organizationId, organizationId), eq(assets.ownerId, userId)));
  for (const asset of owned) {
    if (heirId && heirId !== userId) await handOver(ctx, asset, heirId);
    else await saveAsset(ctx, asset.id, { ownerId: null });
  }
}

/** Takes someone off every asset of an organization, in the transaction that removes them from it. */
export async function leaveAssets(ctx: Context, organizationId: string, userId: string) {
  const { db } = ctx;
  await giveUpAssets(ctx, { organizationId, userId });
  const assetIds = db
    .select({ id: assets.id })
    .from(assets)
    .where(eq(assets.organizationId, organizationId));
  await db
    .delete(assetMembers)
    .where(and(eq(assetMembers.userId, userId), inArray(assetMembers.assetId, assetIds)));
}
