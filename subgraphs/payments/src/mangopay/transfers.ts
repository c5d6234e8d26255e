import { only, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { payments, shares } from '../payment/payment.table';
import { sum } from '../payment/price';
import { transaction } from './answers';
import { MangopayError, unixTime } from './client';
import { createOrDrop, searchList, type Creation } from './create-once';
import { defineMangopayJob } from './job';
import { mangopayTransfers as transfers, type RequestRow } from './mangopay.table';
import { queueWaitingPayouts } from './payouts';
import { dropRequest, findRequest, openRequest, requireRemoteId } from './requests';
import { requireUser } from './users';
import { ownerWallet, payerWallet } from './wallets';

/** Each share bears its part of the fee and of the fee's VAT, and the first the leftover cents. */
export async function planTransfers(ctx: Context, paymentId: string) {
  const payment = only(await ctx.db.select().from(payments).where(eq(payments.id, paymentId)));
  const paid = await ctx.db.select().from(shares).where(eq(shares.paymentId, paymentId));
  const fees = payment.fee + payment.feeVat;
  const partOf = (amount: number) =>
    Number((BigInt(fees) * BigInt(amount)) / BigInt(payment.amount));
  const leftover = fees - sum(paid.map(({ amount }) => partOf(amount)));

  await ctx.db.insert(transfers).values(
    paid.map(({ researcherId, amount, vat }, position) => ({
      paymentId,
      researcherId,
      amount: amount + vat,
      fees: partOf(amount) + (position === 0 ? leftover : 0),
      status: 'WAITING' as const,
    })),
  );
  await queueTransfers(ctx, paymentId);
}

export async function queueTransfers(ctx: Context, paymentId: string) {
  const planned = await ctx.db.select().from(transfers).where(eq(transfers.paymentId, paymentId));
  for (const { id } of planned) await followTransfer.queue(ctx, id);
}

async function loadTransfer({ db }: Context, id: string) {
  const { transfer, payment } = only(
    await db
      .select({ transfer: transfers, payment: payments })
      .from(transfers)
      .innerJoin(payments, eq(payments.id, transfers.paymentId))
      .where(eq(transfers.id, id)),
  );
  const { organizationId, currency, reversedAt } = payment;
  return { ...transfer, organizationId, currency, isReversed: reversedAt !== null };
}

type Transfer = Awaited<ReturnType<typeof loadTransfer>>;
type Status = Transfer['status'];

export const followTransfer = defineMangopayJob('payments.mangopayTransfer', async (ctx, id) => {
  if (await isStillToSend(ctx, id)) await send(ctx, await loadTransfer(ctx, id));

  const transfer = await loadTransfer(ctx, id);
  if (transfer.status !== 'WAITING') await queueWaitingPayouts(ctx, transfer.researcherId);
  if (transfer.status === 'SUCCEEDED' && transfer.isReversed) await refund(ctx, transfer);
});

async function advance({ db }: Context, id: string, from: Status, status: Status) {
  await db
    .update(transfers)
    .set({ status })
    .where(and(eq(transfers.id, id), eq(transfers.status, from)));
}

/** A reversal cancels a transfer, unless a request for it is out: that one is seen through first. */
function isStillToSend(ctx: Context, id: string) {
  return ctx.transaction(async () => {
    await ctx.lock(`mangopay-transfer:${id}`);
    const { status, isReversed } = await loadTransfer(ctx, id);
    if (status !== 'WAITING') return false;
    if (!isReversed || (await findRequest(ctx, 'TRANSFER', id))) return true;
    await advance(ctx, id, 'WAITING', 'CANCELLED');
    return false;
  });
}

async function send(ctx: Context, transfer: Transfer) {
  const { id, currency: Currency, amount, fees } = transfer;
  const payer = await requireUser(ctx, transfer.organizationId);
  const from = await payerWallet(ctx, payer, Currency);
  const to = await ownerWallet(ctx, await requireUser(ctx, transfer.researcherId), Currency);

  const request = await ctx.transaction(async () =>
    (await isStillToSend(ctx, id)) ? openRequest(ctx, 'TRANSFER', id) : null,
  );
  if (!request) return;

  const hasMoved = await move(ctx, request, {
    path: '/transfers',
    body: {
      AuthorId: payer.remoteId,
      DebitedWalletId: from,
      CreditedWalletId: to,
      DebitedFunds: { Currency, Amount: amount + fees },
      Fees: { Currency, Amount: fees },
    },
    home: '/transfers',
    search: (tag, since) =>
      searchList(ctx, `/wallets/${from}/transactions`, tag, { AfterDate: `${unixTime(since)}` }),
  });
  if (hasMoved) await advance(ctx, id, 'WAITING', 'SUCCEEDED');
}

/** With no amounts, Mangopay gives back the whole transfer and its fees. */
async function refund(ctx: Context, { id, organizationId }: Transfer) {
  const payer = await requireUser(ctx, organizationId);
  const path = `/transfers/${await requireRemoteId(ctx, 'TRANSFER', id)}/refunds`;
  const hasMoved = await move(ctx, await openRequest(ctx, 'REFUND', id), {
    path,
    body: { AuthorId: payer.remoteId },
    home: '/refunds',
    search: (tag) => searchList(ctx, path, tag),
  });
  if (hasMoved) await advance(ctx, id, 'SUCCEEDED', 'REFUNDED');
}

/** False while Mangopay has yet to decide. A failure fails the job, which the admins then see. */
async function move(
  ctx: Context,
  request: RequestRow,
  creation: Omit<Creation<unknown>, 'schema'>,
) {
  const made = await createOrDrop(ctx, request, { ...creation, schema: transaction });
  if (made.Status !== 'FAILED') return made.Status === 'SUCCEEDED';

  await dropRequest(ctx, request);
  throw new MangopayError(`${request.kind} ${made.Id} failed with the code ${made.ResultCode}.`);
}
