// These check nobody's rights.

import { listLoader, only, type Context } from '@parley/kit';
import type { PlanChoice } from '@parley/schema';
import { and, desc, eq, inArray } from 'drizzle-orm';
import { planRequests, plans } from './plan.table';

export const isSamePlan = (one: PlanChoice, other: PlanChoice) =>
  one.tier === other.tier && one.package === other.package;

const loadPlans = listLoader(
  ({ db }, ids) => db.select().from(plans).where(inArray(plans.organizationId, ids)),
  (plan) => plan.organizationId,
);

export const storedPlanOf = async (ctx: Context, organizationId: string) =>
  only(await loadPlans(ctx, organizationId));

const loadPendingRequests = listLoader(
  ({ db }, ids) =>
    db
      .select()
      .from(planRequests)
      .where(and(inArray(planRequests.organizationId, ids), eq(planRequests.status, 'PENDING'))),
  (request) => request.organizationId,
);

export const pendingRequestOf = async (ctx: Context, organizationId: string) =>
  (await loadPendingRequests(ctx, organizationId))[0];

const loadLatestRequests = listLoader(
  ({ db }, ids) =>
    db
      .selectDistinctOn([planRequests.organizationId])
      .from(planRequests)
      .where(inArray(planRequests.organizationId, ids))
      .orderBy(planRequests.organizationId, desc(planRequests.requestedAt), desc(planRequests.id)),
  (request) => request.organizationId,
);

export const latestRequestOf = async (ctx: Context, organizationId: string) =>
  (await loadLatestRequests(ctx, organizationId))[0];
