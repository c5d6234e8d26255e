import { defineJob, type Context } from '@parley/kit';
import { z } from 'zod';

/** A job that brings one thing into step with Mangopay. At most one waits for each thing. */
export function defineMangopayJob(name: string, run: (ctx: Context, id: string) => Promise<void>) {
  const job = defineJob(name, z.string(), async (ctx, id) => {
    if (ctx.config.mangopay) await run(ctx, id);
  });
  return { ...job, queue: (ctx: Context, id = '') => job.enqueue(ctx, id, { key: id }) };
}

export type MangopayJob = ReturnType<typeof defineMangopayJob>;
