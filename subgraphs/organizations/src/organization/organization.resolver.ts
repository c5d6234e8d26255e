import { Allow, IdArg, PageArgs, paginate, signedIn, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { Args, Ctx, Query, Resolver } from 'type-graphql';
import { visibleOrganizations } from './organization.policy';
import { organizations } from './organization.table';
import { Organization, OrganizationConnection } from './organization.type';

@Resolver()
export class OrganizationResolver {
  @Query(() => OrganizationConnection, {
    nullable: true,
    description: "The viewer's organizations, by name. An admin gets them all.",
  })
  @Allow(signedIn('API_READ'))
  organizations(@Ctx() ctx: Context, @Args(() => PageArgs) page: PageArgs) {
    return paginate(ctx, page, {
      table: organizations,
      where: visibleOrganizations(ctx),
      orderBy: [organizations.name, organizations.id],
      direction: 'asc',
    });
  }

  @Query(() => Organization, { nullable: true, description: "One of the viewer's organizations." })
  @Allow(signedIn('API_READ'))
  async organization(@Ctx() ctx: Context, @IdArg('organization') id: string) {
    const [organization] = await ctx.db
      .select()
      .from(organizations)
      .where(and(visibleOrganizations(ctx), eq(organizations.id, id)));
    return organization;
  }
}
