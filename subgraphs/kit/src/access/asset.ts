import { assetFacts, assetRoles } from '@parley/schema/views';
import { and, eq, inArray } from 'drizzle-orm';
import { viewerId, type Context } from '../context';
import { loader } from '../graphql/loader';
import { Rule, type ScopeNeed } from './rule';

const loadAssetRole = loader((ctx, ids) => {
  const { assetId, userId, role } = assetRoles;
  return ctx.db
    .select({ id: assetId, role })
    .from(assetRoles)
    .innerJoin(assetFacts, eq(assetFacts.id, assetId))
    .where(and(eq(userId, viewerId(ctx)), inArray(assetId, ids)));
});

/** The viewer's role on an asset, or null if they can't access it or it is deleted. */
export const assetRole = async (ctx: Context, assetId: string) =>
  (await loadAssetRole(ctx, assetId))?.role ?? null;

/** For a field that another subgraph adds to an asset. */
export const withAsset = (scope: ScopeNeed) =>
  new Rule(scope, async (ctx, id) => (await assetRole(ctx, id)) !== null);
