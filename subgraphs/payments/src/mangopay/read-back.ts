// What makes a lost hook, or a job that was given up, only a delay.

import { defineChore, minutes, seconds, type Context } from '@parley/kit';
import { and, eq, inArray, isNotNull, not, or } from 'drizzle-orm';
import { payments } from '../payment/payment.table';
import { payouts } from '../payout/payout.table';
import { refills } from '../refill/refill.table';
import { readEvents } from './events';
import { registerHooks } from './hooks';
import { defineMangopayJob } from './job';
import { mangopayRecipients, mangopayTransfers, mangopayUsers } from './mangopay.table';
import { followPayIn } from './pay-ins';
import { followPayout } from './payouts';
import { followIdentity } from './read-identity';
import { readerOf } from './reader-of';
import { followRecipients, listOpenRecipients } from './recipients';
import { findRequestOf } from './requests';
import { findReturns } from './returned-payouts';
import { followTransfer } from './transfers';
import { findUser } from './users';

export const readBack = defineChore('payments.mangopayReadBack', async (ctx) => {
  if (!ctx.config.mangopay) return;
  for (const { id } of await openRefills(ctx)) await followPayIn.queue(ctx, id);
  for (const { id } of await openTransfers(ctx)) await followTransfer.queue(ctx, id);
  for (const { id } of await openPayouts(ctx)) await followPayout.queue(ctx, id);
  for (const { id } of await openVerifications(ctx)) await followIdentity.queue(ctx, id);
  for (const { recipient } of await unsettledRecipients(ctx)) {
    await followRecipients.queue(ctx, recipient.researcherId);
  }
  for (const job of [findReturns, findLateNews, registerHooks]) await job.queue(ctx);
});

const openRefills = ({ db }: Context) =>
  db.select({ id: refills.id }).from(refills).where(eq(refills.status, 'PENDING'));

function openTransfers({ db }: Context) {
  const { id, status, paymentId } = mangopayTransfers;
  const awaitsRefund = and(eq(status, 'SUCCEEDED'), isNotNull(payments.reversedAt));
  return db
    .select({ id })
    .from(mangopayTransfers)
    .innerJoin(payments, eq(payments.id, paymentId))
    .where(or(eq(status, 'WAITING'), awaitsRefund));
}

const openPayouts = ({ db }: Context) =>
  db
    .select({ id: payouts.id })
    .from(payouts)
    .where(and(inArray(payouts.status, ['PENDING', 'SENT']), not(payouts.isManual)));

const openVerifications = ({ db }: Context) =>
  db
    .select({ id: mangopayUsers.id })
    .from(mangopayUsers)
    .where(isNotNull(mangopayUsers.verificationId));

const unsettledRecipients = (ctx: Context) =>
  listOpenRecipients(
    ctx,
    or(eq(mangopayRecipients.status, 'PENDING'), mangopayRecipients.isRetired),
  );

const clockDifference = minutes(5);

/** What Parley takes as settled can still change. It is too much to read, so events say which. */
export const findLateNews = defineMangopayJob('payments.mangopayLateNews', async (ctx) => {
  for (const { ResourceId } of await readEvents(ctx, 'PAYIN_NORMAL_SUCCEEDED')) {
    const request = await findRequestOf(ctx, ResourceId);
    if (!request) continue;
    const wasCancelled = and(eq(refills.id, request.subjectId), eq(refills.status, 'CANCELLED'));
    if (await ctx.db.$count(refills, wasCancelled)) await followPayIn.queue(ctx, request.subjectId);
  }

  for (const { ResourceId } of await readEvents(ctx, 'RECIPIENT_DEACTIVATED')) {
    const reader = await readerOf(ctx, ResourceId);
    await reader?.job.queue(ctx, reader.id);
  }

  for (const type of ['USER_KYC_REGULAR', 'USER_KYC_LIGHT']) {
    for (const event of await readEvents(ctx, type)) {
      const request = await findRequestOf(ctx, event.ResourceId);
      const user = request && (await findUser(ctx, request.subjectId));
      if (user && (user.readAt?.getTime() ?? 0) < seconds(event.Date) + clockDifference) {
        await followIdentity.queue(ctx, user.id);
      }
    }
  }
});
