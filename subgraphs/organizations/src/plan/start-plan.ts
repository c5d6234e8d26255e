import type { Context } from '@parley/kit';
import type { PlanPackage, PlanTier } from '@parley/schema';
import { plans } from './plan.table';

export interface StartingPlan {
  tier: PlanTier;
  package: PlanPackage;
}

export async function startPlan({ db }: Context, organizationId: string, plan?: StartingPlan) {
  await db
    .insert(plans)
    .values({ organizationId, tier: 'PROJECT', package: 'BUG_BOUNTY', ...plan });
}
