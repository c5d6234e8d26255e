import { only, type Context } from '@parley/kit';
import { and, eq, inArray, isNotNull, ne, not, type SQL } from 'drizzle-orm';
import { bankAccounts } from '../bank-account/bank-account.table';
import { lockPayee } from '../payee/payee';
import { payouts } from '../payout/payout.table';
import { recipient as remoteRecipient } from './answers';
import { read, update } from './client';
import { defineMangopayJob } from './job';
import {
  mangopayPayouts,
  mangopayRecipients as recipients,
  mangopayRequests as requests,
  type RecipientRow,
} from './mangopay.table';

const statuses = {
  PENDING: 'PENDING',
  ACTIVE: 'ACTIVE',
  CANCELED: 'CLOSED',
  DEACTIVATED: 'CLOSED',
} as const;

/** One whose answer was lost has a page that nobody knows, and Mangopay cancels it. */
export const listOpenRecipients = ({ db }: Context, which: SQL | undefined) =>
  db
    .select({ recipient: recipients, remoteId: requests.remoteId })
    .from(recipients)
    .innerJoin(requests, and(eq(requests.kind, 'RECIPIENT'), eq(requests.subjectId, recipients.id)))
    .where(and(ne(recipients.status, 'CLOSED'), isNotNull(requests.remoteId), which));

/** From now on, none of them stands for this bank account. Its researcher is locked. */
export const retireRecipients = ({ db }: Context, bankAccountId: string) =>
  db
    .update(recipients)
    .set({ isRetired: true })
    .where(and(eq(recipients.bankAccountId, bankAccountId), not(recipients.isRetired)))
    .returning();

/** A recipient only ever goes forward, so a stale reading changes nothing. */
function record(ctx: Context, { id, researcherId }: RecipientRow, status: RecipientRow['status']) {
  const isIt = eq(recipients.id, id);
  return ctx.transaction(async () => {
    await lockPayee(ctx, researcherId);
    const recipient = only(await ctx.db.select().from(recipients).where(isIt));
    if (status === 'PENDING' || recipient.status === 'CLOSED') return recipient;

    if (!recipient.isRetired) {
      await ctx.db
        .update(bankAccounts)
        .set({ status: status === 'ACTIVE' ? 'ACTIVE' : 'PENDING' })
        .where(eq(bankAccounts.id, recipient.bankAccountId));
    }
    return only(await ctx.db.update(recipients).set({ status }).where(isIt).returning());
  });
}

async function hasPayoutUnderWay({ db }: Context, recipientId: string) {
  const underWay = await db
    .select({ id: payouts.id })
    .from(mangopayPayouts)
    .innerJoin(payouts, eq(payouts.id, mangopayPayouts.id))
    .where(
      and(
        eq(mangopayPayouts.recipientId, recipientId),
        inArray(payouts.status, ['PENDING', 'SENT']),
      ),
    );
  return underWay.length > 0;
}

async function bringIntoStep(ctx: Context, which: SQL | undefined) {
  for (const { recipient, remoteId } of await listOpenRecipients(ctx, which)) {
    const path = `/recipients/${remoteId}`;
    const { Status } = await read(ctx, path, remoteRecipient);
    const { id, status, isRetired } = await record(ctx, recipient, statuses[Status]);
    if (status !== 'ACTIVE' || !isRetired || (await hasPayoutUnderWay(ctx, id))) continue;

    await update(ctx, path, { Status: 'DEACTIVATED' });
    await record(ctx, recipient, 'CLOSED');
  }
}

export const readCurrentRecipients = (ctx: Context, researcherId: string) =>
  bringIntoStep(ctx, and(eq(recipients.researcherId, researcherId), not(recipients.isRetired)));

export const followRecipients = defineMangopayJob(
  'payments.mangopayRecipients',
  (ctx, researcherId) => bringIntoStep(ctx, eq(recipients.researcherId, researcherId)),
);
