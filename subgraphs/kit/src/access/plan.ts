import type { PlanFeature } from '@parley/schema';
import { organizationPlans } from '@parley/schema/views';
import { inArray } from 'drizzle-orm';
import type { Context } from '../context';
import { Refusal } from '../errors/refusal';
import { loader } from '../graphql/loader';

/** What an organization's plan gives it. This checks nobody's rights. */
export const planOf = loader(({ db }, ids) =>
  db.select().from(organizationPlans).where(inArray(organizationPlans.id, ids)),
);

export const planHas = async (ctx: Context, organizationId: string, feature: PlanFeature) =>
  (await planOf(ctx, organizationId))?.features.includes(feature) ?? false;

export async function requirePlanFeature(
  ctx: Context,
  organizationId: string,
  feature: PlanFeature,
) {
  if (!(await planHas(ctx, organizationId, feature))) throw new Refusal('NOT_IN_PLAN');
}
