import { changeSession, wakeSubscribers, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { sessions } from './session.table';

/** Ends the caller's session, if they have one, and with it their open subscriptions. */
export async function signOut(ctx: Context) {
  const { identity } = ctx;
  if (identity?.credential.kind === 'SESSION') {
    await ctx.db.delete(sessions).where(eq(sessions.id, identity.credential.id));
    await wakeSubscribers(ctx, [identity.userId]);
  }
  changeSession(ctx, null);
}
