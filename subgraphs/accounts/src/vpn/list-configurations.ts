import { check, contains, paginate, type Context, type PageArgs } from '@parley/kit';
import { loginKey, vpnSearchRules } from '@parley/schema';
import { and, inArray, or } from 'drizzle-orm';
import { users } from '../user/user.table';
import { visibleConfigurations } from './configuration.policy';
import { vpnConfigurations } from './vpn.table';

export async function listVpnConfigurations(ctx: Context, page: PageArgs, search: string) {
  check(vpnSearchRules, { search });
  const wanted = search.trim();
  return paginate(ctx, page, {
    table: vpnConfigurations,
    where: and(await visibleConfigurations(ctx), wanted ? mentions(ctx, wanted) : undefined),
    orderBy: [vpnConfigurations.createdAt, vpnConfigurations.id],
    direction: 'DESCENDING',
  });
}

function mentions({ db }: Context, text: string) {
  const { id, userId, label, serialNumber } = vpnConfigurations;
  const owners = db
    .select({ id: users.id })
    .from(users)
    .where(contains(users.usernameKey, loginKey(text)));
  const columns = [id, label, serialNumber];
  return or(inArray(userId, owners), ...columns.map((column) => contains(column, text)));
}
