import { viewerId, type Context } from '@parley/kit';
import { sql } from 'drizzle-orm';
import { lockJobFor } from './failed-job.policy';

export async function discardJob(ctx: Context, id: string) {
  const { task } = await ctx.transaction(async () => {
    const job = await lockJobFor(ctx, 'DISCARD', id);
    await ctx.db.execute(sql`select from graphile_worker.complete_jobs(array[${job.id}::bigint])`);
    return job;
  });
  ctx.log.warn({ job: task, adminId: viewerId(ctx) }, 'An admin discarded a job');
  return id;
}
