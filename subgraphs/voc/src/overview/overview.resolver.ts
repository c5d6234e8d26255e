import { Allow, inOrganization, requirePlanFeature, type Context } from '@parley/kit';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { computeOverview } from './compute-overview';
import { Organization, OrganizationOverview } from './overview.type';

@Resolver(() => Organization)
export class OverviewResolver {
  @FieldResolver(() => OrganizationOverview, {
    nullable: true,
    description:
      'Figures over its programs that the viewer can access. Null for those who may not see metrics. It needs a package other than `NO_PLAN`.',
  })
  @Allow(inOrganization('metrics:view', 'API_READ'))
  async overview(@Ctx() ctx: Context, @Root() organization: Organization) {
    await requirePlanFeature(ctx, organization.id, 'DASHBOARD');
    return computeOverview(ctx, organization.id);
  }
}
