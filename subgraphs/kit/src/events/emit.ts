import type { ParleyEvent } from '@parley/schema';
import type { Context } from '../context';
import { enqueue } from '../jobs/job';
import { events } from './event.table';
import { sequencerName } from './sequencer';

/** Records an event with the change that it tells of. Lock its subject first, to keep their order. */
export async function emit(ctx: Context, event: ParleyEvent) {
  if (!ctx.inTransaction()) throw new Error('An event belongs in the transaction of its change.');
  await ctx.db.insert(events).values({
    type: event.type,
    subjectId: event.subjectId,
    payload: event,
    actorId: ctx.identity?.userId,
    requestId: ctx.requestId,
    occurredAt: ctx.clock.now(),
  });
  await enqueue(ctx, sequencerName, null);
}
