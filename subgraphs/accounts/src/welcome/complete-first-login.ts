import { viewerId, type Context } from '@parley/kit';
import { updateUser } from '../user/update-user';

export function completeFirstLogin(ctx: Context) {
  return updateUser(ctx, viewerId(ctx), { isFirstLogin: false });
}
