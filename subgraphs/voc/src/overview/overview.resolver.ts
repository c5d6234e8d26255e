import { Allow, inOrganization, type Context } from '@parley/kit';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { computeOverview } from './compute-overview';
import { Organization, OrganizationOverview } from './overview.type';

@Resolver(() => Organization)
export class OverviewResolver {
  @FieldResolver(() => OrganizationOverview, {
    nullable: true,
    description:
      'Figures over its programs that the viewer can access. Null for those who may not see metrics.',
  })
  @Allow(inOrganization('metrics:view', 'API_READ'))
  overview(@Ctx() ctx: Context, @Root() organization: Organization) {
    return computeOverview(ctx, organization.id);
  }
}
