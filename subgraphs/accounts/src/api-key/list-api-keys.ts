import { paginate, viewerId, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import type { ApiKeyListArgs } from './api-key.input';
import { apiKeys } from './api-key.table';

export function listApiKeys(ctx: Context, { first, after, sort }: ApiKeyListArgs) {
  const page = { first: first ?? 10, after };
  return paginate(ctx, page, {
    table: apiKeys,
    where: eq(apiKeys.userId, viewerId(ctx)),
    orderBy: [sort?.field === 'NAME' ? apiKeys.nameKey : apiKeys.createdAt, apiKeys.id],
    direction: sort?.direction ?? 'DESCENDING',
  });
}
