import { Refusal, viewerId, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { lockUser } from '../user/update-user';
import { currentSessionId } from './end-sessions';
import { sessions } from './session.table';

/** A request is authenticated once, and its session may have been ended since. */
export async function requireLiveSession(ctx: Context) {
  if (ctx.identity?.credential.kind === 'SERVICE') return;
  const isLive = (await ctx.db.$count(sessions, eq(sessions.id, currentSessionId(ctx)))) > 0;
  if (!isLive) throw new Refusal('UNAUTHENTICATED');
}

/**
 * For making or changing a credential. A reset or a suspension takes the same lock, so it either
 * comes first and this is refused, or comes after and takes the new credential too.
 */
export async function lockViewer(ctx: Context) {
  const user = await lockUser(ctx, viewerId(ctx));
  await requireLiveSession(ctx);
  return user;
}
