import { contains, paginate, searchWords, type Context, type PageArgs } from '@parley/kit';
import { and, eq, or } from 'drizzle-orm';
import { users } from '../user/user.table';
import { accountStatus } from './account-status';
import type { UserFilter } from './user-filter.input';

const searched = [users.username, users.firstName, users.lastName, users.email];

export function listUsers(ctx: Context, page: PageArgs, { search, kind, status }: UserFilter) {
  return paginate(ctx, page, {
    table: users,
    where: and(
      ...searchWords(search).map((word) => or(...searched.map((column) => contains(column, word)))),
      kind ? eq(users.kind, kind) : undefined,
      status ? eq(accountStatus, status) : undefined,
    ),
    orderBy: [users.id],
    direction: 'DESCENDING',
  });
}
