import { found, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { visibleNotifications } from './notification.policy';
import { notifications } from './notification.table';

export async function markRead(ctx: Context, id: string) {
  const marked = await ctx.db
    .update(notifications)
    .set({ read: true })
    .where(and(visibleNotifications(ctx), eq(notifications.id, id)))
    .returning();
  return found(marked);
}

/** Returns how many were unread. */
export async function markAllRead(ctx: Context) {
  const marked = await ctx.db
    .update(notifications)
    .set({ read: true })
    .where(and(visibleNotifications(ctx), eq(notifications.read, false)))
    .returning({ id: notifications.id });
  return marked.length;
}
