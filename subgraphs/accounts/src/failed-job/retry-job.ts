import type { Context } from '@parley/kit';
import { eq, sql } from 'drizzle-orm';
import { lockJobFor } from './failed-job.policy';
import { queuedJobs } from './queued-jobs';

/** Makes a job due now. One that was given up gets a single further try. */
export function retryJob(ctx: Context, id: string) {
  return ctx.transaction(async () => {
    const job = await lockJobFor(ctx, 'RETRY', id);
    await ctx.db.execute(sql`
      select from graphile_worker.reschedule_jobs(
        array[${job.id}::bigint],
        run_at => now(),
        max_attempts => ${Math.max(job.maxAttempts, job.attempts + 1)}::int
      )`);

    // A worker may have taken and finished it in the meantime.
    const [due] = await ctx.db.select().from(queuedJobs).where(eq(queuedJobs.id, job.id));
    return due ?? job;
  });
}
