import { Refusal, viewerId, type Context } from '@parley/kit';
import { loadUser } from './user.type';

export async function loadViewer(ctx: Context) {
  const user = await loadUser(ctx, viewerId(ctx));
  if (!user) throw new Refusal('UNAUTHENTICATED');
  return user;
}
