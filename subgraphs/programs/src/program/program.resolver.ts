import {
  Allow,
  assetRole,
  contains,
  IdArg,
  OrganizationReference,
  PageArgs,
  paginate,
  signedIn,
  withParent,
  type Context,
} from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { Asset } from '../asset/asset.resolver';
import { ProgramFilter } from './program.input';
import { actionsOn, programsOfAsset, team, teamOrInvited, visiblePrograms } from './program.policy';
import { programs, type ProgramRow } from './program.table';
import { Program, ProgramActionEnum, ProgramConnection, RewardTable } from './program.type';

@Resolver(() => Program)
export class ProgramResolver {
  @Query(() => ProgramConnection, {
    nullable: true,
    description: 'The programs that the viewer runs or may take part in, by name.',
  })
  @Allow(signedIn('API_READ'))
  programs(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('filter', () => ProgramFilter, { nullable: true, description: 'Narrows the list.' })
    filter?: ProgramFilter | null,
  ) {
    const { organizationId, assetId, search } = filter ?? {};
    return paginate(ctx, page, {
      table: programs,
      where: and(
        visiblePrograms(ctx),
        organizationId == null ? undefined : eq(programs.organizationId, organizationId),
        assetId == null ? undefined : programsOfAsset(ctx, assetId),
        search ? contains(programs.name, search) : undefined,
      ),
      orderBy: [programs.name, programs.id],
      direction: 'ASCENDING',
    });
  }

  @Query(() => Program, { nullable: true, description: 'One of those programs.' })
  @Allow(signedIn('API_READ'))
  async program(@Ctx() ctx: Context, @IdArg('program') id: string) {
    const [program] = await ctx.db
      .select()
      .from(programs)
      .where(and(visiblePrograms(ctx), eq(programs.id, id)));
    return program;
  }

  @FieldResolver(() => OrganizationReference, { nullable: true, description: 'Who runs it.' })
  @Allow(withParent)
  organization(@Root() program: ProgramRow) {
    return { id: program.organizationId };
  }

  @FieldResolver(() => Asset, {
    nullable: true,
    description: 'What it tests. For its team, and null once the asset is deleted.',
  })
  @Allow(team)
  async asset(@Ctx() ctx: Context, @Root() { assetId }: ProgramRow) {
    return (await assetRole(ctx, assetId)) && { id: assetId };
  }

  @FieldResolver(() => RewardTable, {
    nullable: true,
    description: 'Null unless it is a bug bounty. For its team and invited researchers.',
  })
  @Allow(teamOrInvited)
  rewards(@Root() { type, currency, ...program }: ProgramRow) {
    if (type !== 'BUG_BOUNTY') return null;
    return {
      low: { amount: program.lowReward, currency },
      medium: { amount: program.mediumReward, currency },
      high: { amount: program.highReward, currency },
      critical: { amount: program.criticalReward, currency },
    };
  }

  @FieldResolver(() => [ProgramActionEnum], { description: 'What the viewer may do with it now.' })
  @Allow(withParent)
  viewerActions(@Ctx() ctx: Context, @Root() program: ProgramRow) {
    return actionsOn(ctx, program.id);
  }
}
