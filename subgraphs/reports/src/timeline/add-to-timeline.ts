import type { Context } from '@parley/kit';
import { timelineEntries } from './timeline.table';

export type NewEntry = Omit<typeof timelineEntries.$inferInsert, 'actorId' | 'createdAt'>;

export async function addToTimeline(ctx: Context, entry: NewEntry) {
  await ctx.db
    .insert(timelineEntries)
    .values({ ...entry, actorId: ctx.identity?.userId, createdAt: ctx.clock.now() });
}
