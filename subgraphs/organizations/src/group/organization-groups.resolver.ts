import { Allow, inOrganization, PageArgs, paginate, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { Args, Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Organization } from '../organization/organization.type';
import { visibleGroups } from './group.policy';
import { groups } from './group.table';
import { ResearcherGroupConnection } from './group.type';

@Resolver(() => Organization)
export class OrganizationGroupsResolver {
  @FieldResolver(() => ResearcherGroupConnection, {
    nullable: true,
    description: 'Its groups of researchers, oldest first, for asset managers and above.',
  })
  @Allow(inOrganization('group:view', 'API_READ'))
  researcherGroups(
    @Ctx() ctx: Context,
    @Root() { id }: Organization,
    @Args(() => PageArgs) page: PageArgs,
  ) {
    return paginate(ctx, page, {
      table: groups,
      where: and(visibleGroups(ctx), eq(groups.organizationId, id)),
      orderBy: [groups.createdAt, groups.id],
      direction: 'ASCENDING',
    });
  }
}
