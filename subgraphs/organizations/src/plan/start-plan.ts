import type { Context } from '@parley/kit';
import type { PlanPackage, PlanTier } from '@parley/schema';
import { plans } from './plan.table';
import { readDefaultPlan } from './read-catalogue';

export interface StartingPlan {
  tier: PlanTier;
  package: PlanPackage;
}

export async function startPlan(ctx: Context, organizationId: string, plan?: StartingPlan) {
  await ctx.db.insert(plans).values({ organizationId, ...(plan ?? (await readDefaultPlan(ctx))) });
}
