import { defineJob, wakeSubscribers } from '@parley/kit';
import { z } from 'zod';

/** Runs when a key expires. Its subscriptions then find that their credential is gone. */
export const wakeOnExpiry = defineJob(
  'accounts.wakeOnKeyExpiry',
  z.object({ userId: z.string() }),
  (ctx, { userId }) => wakeSubscribers(ctx, [userId]),
);
