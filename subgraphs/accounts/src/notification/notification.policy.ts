import { viewerId, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { notifications } from './notification.table';

export const visibleNotifications = (ctx: Context) => eq(notifications.userId, viewerId(ctx));
