import {
  adHocLoader,
  Allow,
  directoryReader,
  everyone,
  selfOrDirectoryReader,
  signedIn,
  type Context,
  type Feature,
} from '@parley/kit';
import type { Period } from '@parley/schema';
import { Arg, Args, Ctx, FieldResolver, ID, Query, Resolver, Root } from 'type-graphql';
import { Program, User } from '../entities';
import { PeriodArg } from '../figures/figures.type';
import { spanChosen, spanOfPeriod, type Span } from '../figures/span';
import { inCommunity, inProgram, listRanks, ranksOf } from './rank';
import { admitted, findThankful, isOnTeam } from './ranking.policy';
import { ChosenDaysArgs, Ranking, RankingConnection, RankingPageArgs } from './ranking.type';

const community = (ctx: Context, span: Span) => ({ among: inCommunity(ctx), span });
const hallOf = (ctx: Context, id: string, period: Period) => ({
  among: inProgram(id),
  span: spanOfPeriod(ctx, period),
});

@Resolver(() => Ranking)
class RankingResolver {
  @Query(() => RankingConnection, {
    nullable: true,
    description: 'The Strike Force by kudos. For whoever may browse the directory of researchers.',
  })
  @Allow(directoryReader)
  leaderboard(
    @Ctx() ctx: Context,
    @PeriodArg() period: Period,
    @Args(() => RankingPageArgs) page: RankingPageArgs,
    @Args(() => ChosenDaysArgs) { from, to }: ChosenDaysArgs,
  ) {
    return listRanks(ctx, community(ctx, spanChosen(ctx, { period, from, to })), page);
  }

  @Query(() => RankingConnection, {
    nullable: true,
    description:
      'The hall of fame of a VDP that is online and has one: its researchers whose profiles are public.',
  })
  @Allow(everyone)
  async publicHallOfFame(
    @Ctx() ctx: Context,
    @Arg('programId', () => ID, { description: "The VDP's id." }) id: string,
    @Args(() => RankingPageArgs) page: RankingPageArgs,
  ) {
    const program = await findThankful(ctx, id);
    if (program?.type !== 'VDP' || program.state !== 'ONLINE') return null;
    return listRanks(ctx, { ...hallOf(ctx, id, 'ALL_TIME'), isPublicOnly: true }, page);
  }

  @FieldResolver(() => User, { nullable: true, description: 'The researcher.' })
  @Allow(signedIn('ANY_SCOPE'))
  user(@Root() { id }: User) {
    return { id };
  }
}

@Resolver(() => Program)
class HallOfFameResolver {
  @FieldResolver(() => RankingConnection, {
    nullable: true,
    description:
      'Its researchers by the kudos that they earned in it. Its team sees them all. If it has a hall of fame, its researchers see themselves and those whose profiles are public.',
  })
  @Allow(admitted)
  async hallOfFame(
    @Ctx() ctx: Context,
    @Root() { id }: Program,
    @PeriodArg() period: Period,
    @Args(() => RankingPageArgs) page: RankingPageArgs,
  ) {
    const isTeam = await isOnTeam(ctx, id);
    if (!isTeam && !(await findThankful(ctx, id))) return null;
    return listRanks(ctx, { ...hallOf(ctx, id, period), isPublicOnly: !isTeam }, page);
  }
}

const rankLoader = (span: Span) =>
  adHocLoader((ctx, ids) => ranksOf(ctx, community(ctx, span), ids));

type RankLoaders = Map<string, ReturnType<typeof rankLoader>>;
const rankLoaders = new WeakMap<Context, RankLoaders>();

/** With one statement for each span that a request asks about. */
function loadRank(ctx: Context, span: Span, id: string) {
  const bySpan = rankLoaders.get(ctx) ?? new Map<string, ReturnType<typeof rankLoader>>();
  const key = `${span.from ?? ''}/${span.to}`;
  const load = bySpan.get(key) ?? rankLoader(span);
  rankLoaders.set(ctx, bySpan.set(key, load));
  return load(ctx, id);
}

@Resolver(() => User)
class UserRankingResolver {
  @FieldResolver(() => Ranking, {
    nullable: true,
    description:
      'Their place on the leaderboard. Null outside the Strike Force, or without kudos in the period.',
  })
  @Allow(selfOrDirectoryReader)
  ranking(
    @Ctx() ctx: Context,
    @Root() { id }: User,
    @PeriodArg() period: Period,
    @Args(() => ChosenDaysArgs) { from, to }: ChosenDaysArgs,
  ) {
    return loadRank(ctx, spanChosen(ctx, { period, from, to }), id);
  }
}

export const rankingFeature: Feature = {
  resolvers: [RankingResolver, HallOfFameResolver, UserRankingResolver],
};
