import { check, emit, only, Refusal, viewerId, type Context } from '@parley/kit';
import { assetRules, blankAsset } from '@parley/schema';
import { changeOrganization } from '../organization/change-organization';
import { requireRoomForAsset } from './asset-limit';
import { assets } from './asset.table';
import { about } from './change-asset';
import { withChanges, type AssetChanges } from './edit-asset';
import { joinTeam, ownerOfOrganization, putOnTeam, requireMember } from './team/team-membership';

interface NewAsset extends AssetChanges {
  organizationId: string;
  title: string;
  memberIds?: string[] | null;
}

export function createAsset(ctx: Context, input: NewAsset) {
  const { organizationId, memberIds, ...given } = input;
  return changeOrganization(ctx, organizationId, 'asset:create', async ({ role }) => {
    if (memberIds?.length && ctx.identity?.credential.kind === 'API_KEY')
      throw new Refusal('FORBIDDEN');
    const details = check(assetRules, withChanges(blankAsset, given));
    await requireRoomForAsset(ctx, organizationId);

    // An admin is no member, and so owns nothing.
    const ownerId =
      role === 'ADMIN' ? await ownerOfOrganization(ctx, organizationId) : viewerId(ctx);
    const created = await ctx.db
      .insert(assets)
      .values({ ...details, organizationId, ownerId, createdAt: ctx.clock.now() })
      .returning();
    const asset = only(created);
    if (ownerId) await putOnTeam(ctx, asset, ownerId);
    await emit(ctx, { type: 'asset-created', ...about(asset) });

    for (const userId of new Set(memberIds)) {
      await requireMember(ctx, asset, userId, 'memberIds');
      await joinTeam(ctx, asset, userId);
    }
    return asset;
  });
}
