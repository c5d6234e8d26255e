import {
  Allow,
  ExtendedEntity,
  IdField,
  listLoader,
  signedIn,
  withAsset,
  type Context,
} from '@parley/kit';
import { and, eq, inArray } from 'drizzle-orm';
import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { visiblePrograms } from '../program/program.policy';
import { programs } from '../program/program.table';
import { Program } from '../program/program.type';

@ExtendedEntity('Asset')
@Allow(signedIn('ANY_SCOPE'))
export class Asset {
  @IdField()
  id!: string;
}

const loadActivePrograms = listLoader(
  (ctx, ids) =>
    ctx.db
      .select()
      .from(programs)
      .where(
        and(inArray(programs.assetId, ids), eq(programs.state, 'ONLINE'), visiblePrograms(ctx)),
      )
      .orderBy(programs.name, programs.id),
  ({ assetId }) => assetId,
);

@Resolver(() => Asset)
export class AssetProgramsResolver {
  @FieldResolver(() => [Program], {
    nullable: true,
    description: 'Its programs that are online, by name. `programs` can list the others too.',
  })
  @Allow(withAsset('API_READ'))
  activePrograms(@Ctx() ctx: Context, @Root() asset: Asset) {
    return loadActivePrograms(ctx, asset.id);
  }

  @FieldResolver(() => Int, { nullable: true, description: 'How many of its programs are online.' })
  @Allow(withAsset('API_READ'))
  async activeProgramCount(@Ctx() ctx: Context, @Root() asset: Asset) {
    return (await loadActivePrograms(ctx, asset.id)).length;
  }
}
