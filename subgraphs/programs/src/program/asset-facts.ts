import { assetRole, loader, Refusal, type Context } from '@parley/kit';
import { roleHas } from '@parley/schema';
import { assetFacts } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';

/** Null once the asset is deleted. This checks nobody's rights. */
export const assetOf = loader(({ db }, ids) =>
  db.select().from(assetFacts).where(inArray(assetFacts.id, ids)),
);

/** The asset, if the viewer may put a program on it now. It stays so until the transaction ends. */
export async function claimAsset(ctx: Context, id: string) {
  // The asset has another owner, who takes the same lock to deactivate or delete it.
  await ctx.lock(id);
  const [asset, role] = await Promise.all([assetOf(ctx, id), assetRole(ctx, id)]);
  if (!asset || !role) throw new Refusal('NOT_FOUND');
  if (!roleHas(role, 'program:create')) throw new Refusal('FORBIDDEN');
  if (asset.status !== 'ACTIVE') throw new Refusal('ASSET_INACTIVE');
  return asset;
}
