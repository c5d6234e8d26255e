import { computedKey, loader, paginate, type Context } from '@parley/kit';
import { memberRoles, roleHas } from '@parley/schema';
import { contacts } from '@parley/schema/views';
import { and, eq, inArray, not, sql, type SQL } from 'drizzle-orm';
import { membersMatching } from '../../member/list-members';
import { members } from '../../member/member.table';
import { assetMembers, assets, type AssetRow } from '../asset.table';
import { requireAsset } from '../change-asset';
import type { AssetMemberListArgs } from './asset-member.type';

const reachingEveryAsset = memberRoles.filter((role) => roleHas(role, 'asset:viewAll'));

function onTeam({ db }: Context, assetId: string) {
  const team = db
    .select({ id: assetMembers.userId })
    .from(assetMembers)
    .where(eq(assetMembers.assetId, assetId));
  return inArray(members.userId, team);
}

async function listByName(ctx: Context, asset: AssetRow, args: AssetMemberListArgs, where?: SQL) {
  const name = sql`select lower(${contacts.fullName}) from ${contacts} where ${eq(contacts.id, members.userId)}`;

  const page = await paginate(ctx, args, {
    table: members,
    where: and(membersMatching(ctx, asset.organizationId, args.search), where),
    orderBy: [computedKey('string', name), members.userId],
    direction: 'ASCENDING',
  });
  return { ...page, nodes: page.nodes.map((member) => ({ ...member, ownerId: asset.ownerId })) };
}

export async function listTeam(ctx: Context, args: AssetMemberListArgs) {
  const asset = await requireAsset(ctx, args.assetId);
  return listByName(ctx, asset, args, onTeam(ctx, asset.id));
}

export async function listOverseers(ctx: Context, args: AssetMemberListArgs) {
  const asset = await requireAsset(ctx, args.assetId);
  const byRole = and(not(onTeam(ctx, asset.id)), inArray(members.role, reachingEveryAsset));
  return listByName(ctx, asset, args, byRole);
}

export async function listCandidates(ctx: Context, args: AssetMemberListArgs) {
  const asset = await requireAsset(ctx, args.assetId, 'MANAGE_TEAM');
  return listByName(ctx, asset, args, not(onTeam(ctx, asset.id)));
}

export const loadAssetOwner = loader(({ db }, assetIds) =>
  db
    .select({ id: assets.id, ownerId: assets.ownerId, userId: members.userId, role: members.role })
    .from(assets)
    .innerJoin(
      members,
      and(eq(members.organizationId, assets.organizationId), eq(members.userId, assets.ownerId)),
    )
    .where(inArray(assets.id, assetIds)),
);
