import { badInput, emit, only, Refusal, viewerId, type Context } from '@parley/kit';
import { offeredPackages, type PlanChoice } from '@parley/schema';
import { changeOrganization } from '../organization/change-organization';
import { isSamePlan, pendingRequestOf, storedPlanOf } from './load-plan';
import { planRequests } from './plan.table';

export function requestPlan(ctx: Context, organizationId: string, input: PlanChoice) {
  const wanted = { tier: input.tier, package: input.package };

  return changeOrganization(ctx, organizationId, 'plan:request', async () => {
    const present = await storedPlanOf(ctx, organizationId);
    const keepsCustom = wanted.package === 'CUSTOM' && present.package === 'CUSTOM';
    if (!keepsCustom && !offeredPackages.includes(wanted.package)) {
      throw badInput({ path: 'package', code: 'INVALID' });
    }
    if (isSamePlan(wanted, present)) throw badInput({ path: 'package', code: 'UNCHANGED' });
    if (await pendingRequestOf(ctx, organizationId)) throw new Refusal('PLAN_REQUEST_PENDING');

    const request = only(
      await ctx.db
        .insert(planRequests)
        .values({
          organizationId,
          ...wanted,
          status: 'PENDING',
          requesterId: viewerId(ctx),
          requestedAt: ctx.clock.now(),
        })
        .returning(),
    );
    await emit(ctx, {
      type: 'plan-request-sent',
      subjectId: request.id,
      organizationId,
      ...wanted,
    });
    return request;
  });
}
