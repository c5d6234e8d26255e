import { eq, isNull, max } from 'drizzle-orm';
import { z } from 'zod';
import { serviceContext } from '../context';
import { only } from '../database/rows';
import { defineJob, enqueue, type Task } from '../jobs/job';
import type { Consumer } from './consumer';
import { events } from './event.table';

export const sequencerName = 'kit.sequenceEvents';

const batchSize = 100;

/** The job that numbers committed events, one run at a time, and hands each to its consumers. */
export function sequencer(consumers: Consumer[]): Task {
  return defineJob(sequencerName, z.null(), (ctx) =>
    ctx.transaction(async () => {
      await ctx.lock(sequencerName);
      const batch = await ctx.db
        .select()
        .from(events)
        .where(isNull(events.sequence))
        .orderBy(events.written)
        .limit(batchSize);
      if (batch.length === 0) return;
      if (batch.length === batchSize) await enqueue(ctx, sequencerName, null);

      const { last } = only(await ctx.db.select({ last: max(events.sequence) }).from(events));
      for (const [index, event] of batch.entries()) {
        const sequence = (last ?? 0) + index + 1;
        await ctx.db.update(events).set({ sequence }).where(eq(events.id, event.id));

        const origin = serviceContext(ctx, event.actorId, event.requestId);
        for (const consumer of consumers.filter(({ wants }) => wants(event))) {
          await consumer.enqueue(origin, { eventId: event.id });
        }
      }
    }),
  );
}
