import { check, contains, paginate, type Context, type PageArgs } from '@parley/kit';
import { line, loginKey, type StrikeForceStatus } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import * as z from 'zod/mini';
import { isActiveUser, users } from '../user/user.table';
import { strikeForceRequests as requests } from './strike-force.table';

interface Filter {
  status?: StrikeForceStatus | null;
  search?: string | null;
}

export function listRequests(ctx: Context, page: PageArgs, filter: Filter) {
  const { search } = check(z.object({ search: z.nullish(line(200)) }), filter);
  const researchers = ctx.db
    .select({ id: users.id })
    .from(users)
    .where(and(isActiveUser, contains(users.usernameKey, loginKey(search ?? ''))));

  return paginate(ctx, page, {
    table: requests,
    where: and(
      inArray(requests.id, researchers),
      filter.status
        ? eq(requests.status, filter.status)
        : inArray(requests.status, ['REVIEWING', 'SHORTLISTED']),
    ),
    orderBy: [requests.requestedAt, requests.id],
    direction: 'ASCENDING',
  });
}
