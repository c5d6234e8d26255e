import { auditActions, type ParleyEvent } from '@parley/schema';
import type { Context } from '../context';
import { enqueue } from '../jobs/job';
import { eventAddresses, events } from './event.table';
import { sequencerName } from './sequencer';

/** Records events with the change that they tell of. Lock their subject first, to keep order. */
export async function emit(ctx: Context, ...happened: ParleyEvent[]) {
  if (!ctx.inTransaction()) throw new Error('An event belongs in the transaction of its change.');
  if (happened.length === 0) return;

  const { address, identity, requestId } = ctx;
  const origin = { actorId: identity?.userId, requestId, occurredAt: ctx.clock.now() };
  const recorded = await ctx.db
    .insert(events)
    .values(
      happened.map((payload) => {
        const { type, subjectId } = payload;
        return { type, subjectId, payload, ...origin };
      }),
    )
    .returning({ id: events.id, type: events.type });

  const audited = recorded.filter(({ type }) => auditActions.some((action) => action === type));
  if (address && audited.length > 0) {
    await ctx.db.insert(eventAddresses).values(audited.map(({ id }) => ({ eventId: id, address })));
  }
  await enqueue(ctx, sequencerName, null);
}
