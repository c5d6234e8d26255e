import { viewerId, type Context } from '@parley/kit';
import { timelineEntries } from './timeline.table';

export type NewEntry = Omit<typeof timelineEntries.$inferInsert, 'actorId' | 'createdAt'>;

export async function addToTimeline(ctx: Context, entry: NewEntry) {
  await ctx.db
    .insert(timelineEntries)
    .values({ ...entry, actorId: viewerId(ctx), createdAt: ctx.clock.now() });
}
