import { isNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Context } from '../context';
import { defineJob, enqueue, enqueueAll, type Task } from '../jobs/job';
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

      await numberInOrder(ctx, batch);
      const jobs = batch.flatMap((event) => {
        const { id: eventId, actorId, requestId } = event;
        const envelope = { requestId, actorId, payload: { eventId } };
        return consumers
          .filter(({ wants }) => wants(event))
          .map(({ name }) => ({ name, envelope }));
      });
      await enqueueAll(ctx, jobs);
    }),
  );
}

async function numberInOrder({ db }: Context, batch: { id: string }[]) {
  const ids = JSON.stringify(batch.map(({ id }) => id));
  await db.execute(sql`
    update ${events}
    set sequence = batch.place + (select coalesce(max(sequence), 0) from ${events})
    from unnest(array(select json_array_elements_text(${ids}::json))) with ordinality as batch (id, place)
    where ${events.id} = batch.id`);
}
