import { Allow, inOrganization, planOf, type Context } from '@parley/kit';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { Organization } from '../organization/organization.type';
import { Plan } from './plan.type';

@Resolver(() => Organization)
export class PlanResolver {
  @FieldResolver(() => Plan, { nullable: true, description: 'Its plan, for its members.' })
  @Allow(inOrganization('organization:view', 'API_READ'))
  plan(@Ctx() ctx: Context, @Root() organization: Organization) {
    return planOf(ctx, organization.id);
  }
}
