import { only, type Context } from '@parley/kit';
import { and, eq, inArray, not } from 'drizzle-orm';
import { lockPayee } from '../payee/payee';
import { shares } from '../payment/payment.table';
import { failPayout, settlePayout } from '../payout/close-payout';
import { isHeld } from '../payout/hold';
import { payouts, type PayoutRow } from '../payout/payout.table';
import { tagged, transaction } from './answers';
import { read } from './client';
import { createOnce, Rejection } from './create-once';
import { readEvents } from './events';
import { defineMangopayJob } from './job';
import { mangopayPayouts, mangopayRecipients, mangopayTransfers } from './mangopay.table';
import { followRecipients } from './recipients';
import { findRequestOf, openRequest, requireRemoteId } from './requests';
import { requireUser } from './users';
import { ownerWallet } from './wallets';

export const loadPayout = async ({ db }: Context, id: string) =>
  only(await db.select().from(payouts).where(eq(payouts.id, id)));

/** Ties it to the recipient that its bank account has now, whatever becomes of the account. */
export async function planPayout(ctx: Context, id: string) {
  const { recipientId } = only(
    await ctx.db
      .select({ recipientId: mangopayRecipients.id })
      .from(mangopayRecipients)
      .innerJoin(payouts, eq(payouts.bankAccountId, mangopayRecipients.bankAccountId))
      .where(and(eq(payouts.id, id), not(mangopayRecipients.isRetired))),
  );
  await ctx.db.insert(mangopayPayouts).values({ id, recipientId });
  await followPayout.queue(ctx, id);
}

export async function queueWaitingPayouts(ctx: Context, researcherId: string) {
  const waiting = await ctx.db
    .select({ id: payouts.id })
    .from(payouts)
    .where(
      and(eq(payouts.ownerId, researcherId), eq(payouts.status, 'PENDING'), not(payouts.isManual)),
    );
  for (const { id } of waiting) await followPayout.queue(ctx, id);
}

export const followPayout = defineMangopayJob('payments.mangopayPayout', async (ctx, id) => {
  await release(ctx, await loadPayout(ctx, id));
  const payout = await loadPayout(ctx, id);
  if (payout.status !== 'SENT') return;

  const { Status, ResultMessage } = await send(ctx, payout).catch((error: unknown) => {
    if (!(error instanceof Rejection)) throw error;
    ctx.log.warn({ payoutId: id, error }, 'Mangopay refused a payout');
    return { Status: 'FAILED', ResultMessage: null };
  });
  if (Status === 'CREATED') return;

  await ctx.transaction(async () => {
    await lockPayee(ctx, payout.ownerId);
    if ((await loadPayout(ctx, id)).status !== 'SENT') return;
    if (Status === 'SUCCEEDED') await settlePayout(ctx, id);
    else await failPayout(ctx, id, ResultMessage ?? 'Mangopay refused it.');
    await followRecipients.queue(ctx, payout.ownerId);
  });
});

/** It waits for the transfers behind its invoices, and for as long as it is held. */
async function release(ctx: Context, { id, status, ownerId, invoiceIds }: PayoutRow) {
  if (status !== 'PENDING') return;
  const { paymentId, researcherId } = mangopayTransfers;
  const awaited = await ctx.db
    .select({ paymentId })
    .from(mangopayTransfers)
    .innerJoin(shares, and(eq(shares.paymentId, paymentId), eq(shares.researcherId, researcherId)))
    .where(
      and(
        eq(researcherId, ownerId),
        eq(mangopayTransfers.status, 'WAITING'),
        inArray(shares.invoiceId, invoiceIds),
      ),
    );
  if (awaited.length > 0) return;

  await ctx.db
    .update(payouts)
    .set({ status: 'SENT' })
    .where(and(eq(payouts.id, id), eq(payouts.status, 'PENDING'), not(isHeld(ctx))));
}

/** A refusal ends the payout and keeps its key, so that no job which is still running can send it. */
async function send(ctx: Context, { id, ownerId, currency, amount, reference }: PayoutRow) {
  const user = await requireUser(ctx, ownerId);
  const { recipientId } = only(
    await ctx.db.select().from(mangopayPayouts).where(eq(mangopayPayouts.id, id)),
  );
  const body = {
    AuthorId: user.remoteId,
    DebitedWalletId: await ownerWallet(ctx, user, currency),
    RecipientId: await requireRemoteId(ctx, 'RECIPIENT', recipientId),
    DebitedFunds: { Currency: currency, Amount: amount },
    Fees: { Currency: currency, Amount: 0 },
    BankWireRef: reference,
  };
  return createOnce(ctx, await openRequest(ctx, 'PAYOUT', id), {
    path: '/payouts/bankwire',
    body,
    schema: transaction,
    home: '/payouts',
    search: (tag, since) => searchPayouts(ctx, tag, since),
  });
}

/** Only its owner may list a researcher's wallet, so this goes through the platform's events. */
async function searchPayouts(ctx: Context, tag: string, since: Date) {
  for (const { ResourceId } of await readEvents(ctx, 'PAYOUT_NORMAL_CREATED', since)) {
    const known = await findRequestOf(ctx, ResourceId);
    if (known && !tag.includes(known.idempotencyKey)) continue;
    if ((await read(ctx, `/payouts/${ResourceId}`, tagged)).Tag === tag) return ResourceId;
  }
  return undefined;
}
