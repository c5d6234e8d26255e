import {
  Allow,
  contains,
  IdArg,
  PageArgs,
  paginate,
  signedIn,
  withParent,
  type Context,
} from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { Arg, Args, Ctx, FieldResolver, Query, Resolver, Root } from 'type-graphql';
import { actionsOn, visibleOrganizations } from './organization.policy';
import { organizations } from './organization.table';
import { Organization, OrganizationActionEnum, OrganizationConnection } from './organization.type';

@Resolver(() => Organization)
export class OrganizationResolver {
  @Query(() => OrganizationConnection, {
    nullable: true,
    description: "The viewer's organizations, by name. An admin gets them all.",
  })
  @Allow(signedIn('API_READ'))
  organizations(
    @Ctx() ctx: Context,
    @Args(() => PageArgs) page: PageArgs,
    @Arg('search', () => String, { nullable: true, description: 'Part of the name, in any case.' })
    search?: string | null,
  ) {
    return paginate(ctx, page, {
      table: organizations,
      where: and(
        visibleOrganizations(ctx),
        search ? contains(organizations.name, search) : undefined,
      ),
      orderBy: [organizations.name, organizations.id],
      direction: 'ASCENDING',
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

  @FieldResolver(() => [OrganizationActionEnum], { description: 'What the viewer may do in it.' })
  @Allow(withParent)
  viewerActions(@Ctx() ctx: Context, @Root() organization: Organization) {
    return actionsOn(ctx, organization.id);
  }
}
