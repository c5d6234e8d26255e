import { check, contains, paginate, type Context, type PageArgs } from '@parley/kit';
import { line } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import * as z from 'zod/mini';
import { organizations } from '../organization/organization.table';
import { visibleRequests } from './plan.policy';
import { planRequests, type PlanRequestStatus } from './plan.table';

interface Filter {
  status: PlanRequestStatus;
  search?: string | null;
}

export function listRequests(ctx: Context, page: PageArgs, filter: Filter) {
  const { search } = check(z.object({ search: z.nullish(line(200)) }), filter);
  const named = (part: string) =>
    ctx.db
      .select({ id: organizations.id })
      .from(organizations)
      .where(contains(organizations.name, part));

  return paginate(ctx, page, {
    table: planRequests,
    where: and(
      visibleRequests(ctx),
      eq(planRequests.status, filter.status),
      search ? inArray(planRequests.organizationId, named(search)) : undefined,
    ),
    orderBy: [planRequests.requestedAt, planRequests.id],
    direction: filter.status === 'PENDING' ? 'ASCENDING' : 'DESCENDING',
  });
}
