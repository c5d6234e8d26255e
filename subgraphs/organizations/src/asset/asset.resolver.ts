import { Allow, PageArgs, paginate, signedIn, withParent, type Context } from '@parley/kit';
import { Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { loadOrganization, Organization } from '../organization/organization.type';
import { visibleAssets } from './asset.policy';
import { assets, type AssetRow } from './asset.table';
import { Asset, AssetConnection } from './asset.type';

@Resolver(() => Asset)
export class AssetResolver {
  @Query(() => AssetConnection, {
    nullable: true,
    description: 'The assets that the viewer can access, by title.',
  })
  @Allow(signedIn('API_READ'))
  assets(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs) {
    return paginate(ctx, page, {
      table: assets,
      where: visibleAssets(ctx),
      orderBy: [assets.title, assets.id],
      direction: 'ASCENDING',
    });
  }

  @FieldResolver(() => Organization, { nullable: true, description: 'Whose it is.' })
  @Allow(withParent)
  organization(@Ctx() ctx: Context, @Root() asset: AssetRow) {
    return loadOrganization(ctx, asset.organizationId);
  }
}
