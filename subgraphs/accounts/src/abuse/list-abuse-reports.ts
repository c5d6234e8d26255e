import { check, contains, paginate, type Context, type PageArgs } from '@parley/kit';
import { line, loginKey } from '@parley/schema';
import { and, eq, inArray } from 'drizzle-orm';
import * as z from 'zod/mini';
import { users } from '../user/user.table';
import { abuseReports, type AbuseReportStatus } from './abuse-report.table';

interface Filter {
  status: AbuseReportStatus;
  search?: string | null;
}

export function listAbuseReports(ctx: Context, page: PageArgs, filter: Filter) {
  const { search } = check(z.object({ search: z.nullish(line(200)) }), filter);
  const researchers = ctx.db
    .select({ id: users.id })
    .from(users)
    .where(contains(users.usernameKey, loginKey(search ?? '')));

  return paginate(ctx, page, {
    table: abuseReports,
    where: and(
      eq(abuseReports.status, filter.status),
      search ? inArray(abuseReports.researcherId, researchers) : undefined,
    ),
    orderBy: [abuseReports.createdAt, abuseReports.id],
    direction: filter.status === 'OPEN' ? 'ASCENDING' : 'DESCENDING',
  });
}
