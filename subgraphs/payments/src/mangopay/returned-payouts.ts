// A payout that the bank sends back stays SUCCEEDED at Mangopay, which makes a refund of it.

import { eq } from 'drizzle-orm';
import { lockPayee } from '../payee/payee';
import { failPayout, settlePayout } from '../payout/close-payout';
import { refund } from './answers';
import { MangopayError, read } from './client';
import { readEvents } from './events';
import { defineMangopayJob } from './job';
import { mangopayPayouts } from './mangopay.table';
import { loadPayout } from './payouts';
import { findRequestOf } from './requests';

/** Parley can't know a refund's id beforehand, so it takes them from Mangopay and never from a hook. */
export const findReturns = defineMangopayJob('payments.mangopayReturns', async (ctx) => {
  for (const { ResourceId } of await readEvents(ctx, 'PAYOUT_REFUND_SUCCEEDED')) {
    const recorded = await ctx.db.$count(mangopayPayouts, eq(mangopayPayouts.refundId, ResourceId));
    if (recorded === 0) await followReturn.queue(ctx, ResourceId);
  }
});

export const followReturn = defineMangopayJob('payments.mangopayReturn', async (ctx, refundId) => {
  const returned = await read(ctx, `/refunds/${refundId}`, refund);
  const request = await findRequestOf(ctx, returned.InitialTransactionId);
  if (returned.Status !== 'SUCCEEDED' || request?.kind !== 'PAYOUT') return;

  const { id, ownerId, amount } = await loadPayout(ctx, request.subjectId);
  if (returned.CreditedFunds.Amount !== amount) {
    throw new MangopayError(`The refund ${refundId} is not for the whole of the payout ${id}.`);
  }
  await ctx.transaction(async () => {
    await lockPayee(ctx, ownerId);
    const { status } = await loadPayout(ctx, id);
    const reason = returned.RefundReason?.RefundReasonMessage ?? 'The bank sent it back.';
    if (status === 'SENT') await settlePayout(ctx, id);
    if (status === 'SENT' || status === 'PAID') await failPayout(ctx, id, reason);
    await ctx.db.update(mangopayPayouts).set({ refundId }).where(eq(mangopayPayouts.id, id));
  });
});
