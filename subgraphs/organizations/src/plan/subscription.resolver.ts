import { Allow, withParent, type Context } from '@parley/kit';
import { Ctx, FieldResolver, Resolver, Root } from 'type-graphql';
import { isSamePlan, latestRequestOf, pendingRequestOf } from './load-plan';
import { actionsOnSubscription } from './plan.policy';
import type { PlanRow } from './plan.table';
import { PlanRequest } from './request.type';
import { OrganizationSubscription, SubscriptionActionEnum } from './subscription.type';

@Resolver(() => OrganizationSubscription)
export class SubscriptionResolver {
  @FieldResolver(() => PlanRequest, { nullable: true, description: 'What waits for an admin.' })
  @Allow(withParent)
  pendingRequest(@Ctx() ctx: Context, @Root() { organizationId }: PlanRow) {
    return pendingRequestOf(ctx, organizationId);
  }

  @FieldResolver(() => PlanRequest, {
    nullable: true,
    description: 'The latest request, if it was refused and that plan has not been given since.',
  })
  @Allow(withParent)
  async refusedRequest(@Ctx() ctx: Context, @Root() plan: PlanRow) {
    const latest = await latestRequestOf(ctx, plan.organizationId);
    return latest?.status === 'REFUSED' && !isSamePlan(latest, plan) ? latest : null;
  }

  @FieldResolver(() => [SubscriptionActionEnum], { description: 'What the viewer may do now.' })
  @Allow(withParent)
  viewerActions(@Ctx() ctx: Context, @Root() { organizationId }: PlanRow) {
    return actionsOnSubscription(ctx, organizationId);
  }
}
