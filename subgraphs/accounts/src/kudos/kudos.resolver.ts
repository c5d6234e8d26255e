import { Allow, loader, signedIn, type Context } from '@parley/kit';
import { reportKudos } from '@parley/schema/views';
import { inArray, sum } from 'drizzle-orm';
import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import { User } from '../user/user.type';

const loadTotal = loader(({ db }, ids) =>
  db
    .select({ id: reportKudos.userId, kudos: sum(reportKudos.kudos).mapWith(Number) })
    .from(reportKudos)
    .where(inArray(reportKudos.userId, ids))
    .groupBy(reportKudos.userId),
);

@Resolver(() => User)
export class UserKudosResolver {
  @FieldResolver(() => Int, {
    nullable: true,
    description: "A researcher's kudos, over all their reports. Null for other users.",
  })
  @Allow(signedIn('ANY_SCOPE'))
  async kudos(@Ctx() ctx: Context, @Root() { id, kind }: User) {
    return kind === 'RESEARCHER' ? ((await loadTotal(ctx, id))?.kudos ?? 0) : null;
  }
}
