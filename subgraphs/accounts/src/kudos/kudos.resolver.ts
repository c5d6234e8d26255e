import { Allow, loader, signedIn, withParent, type Context } from '@parley/kit';
import { reportKudos } from '@parley/schema/views';
import { inArray, sum } from 'drizzle-orm';
import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { ResearcherProfile } from '../researcher/profile.type';
import { User } from '../user/user.type';

const loadTotal = loader(({ db }, ids) =>
  db
    .select({ id: reportKudos.userId, kudos: sum(reportKudos.kudos).mapWith(Number) })
    .from(reportKudos)
    .where(inArray(reportKudos.userId, ids))
    .groupBy(reportKudos.userId),
);

const kudosOf = async (ctx: Context, userId: string) => (await loadTotal(ctx, userId))?.kudos ?? 0;

@Resolver(() => User)
export class UserKudosResolver {
  @FieldResolver(() => Int, {
    nullable: true,
    description: "A researcher's kudos, over all their reports. Null for other users.",
  })
  @Allow(signedIn('ANY_SCOPE'))
  kudos(@Ctx() ctx: Context, @Root() { id, kind }: User) {
    return kind === 'RESEARCHER' ? kudosOf(ctx, id) : null;
  }
}

@Resolver(() => ResearcherProfile)
export class ProfileKudosResolver {
  @FieldResolver(() => Int, { description: 'Their kudos, over all their reports.' })
  @Allow(withParent)
  kudos(@Ctx() ctx: Context, @Root() { id }: ResearcherProfile) {
    return kudosOf(ctx, id);
  }
}
