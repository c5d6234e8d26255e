import { emit, found, only, Refusal, type Context } from '@parley/kit';
import { eq } from 'drizzle-orm';
import { about } from '../billing/organization-billing';
import { moving, platformAccount, walletOf } from '../ledger/account';
import { writeCoveredTransfer } from '../ledger/write-transfer';
import { refills, type RefillRow } from './refill.table';

function closeRefill(
  ctx: Context,
  id: string,
  close: (refill: RefillRow) => Promise<Partial<RefillRow>>,
) {
  const isIt = eq(refills.id, id);
  return ctx.transaction(async () => {
    const changes = await close(
      found(await ctx.db.select().from(refills).where(isIt).for('update')),
    );
    const closedAt = ctx.clock.now();
    return only(
      await ctx.db
        .update(refills)
        .set({ ...changes, closedAt })
        .where(isIt)
        .returning(),
    );
  });
}

/** Credits what has arrived, once. Money that comes for a cancelled request is credited all the same. */
export const creditRefill = (ctx: Context, id: string, amount: number) =>
  closeRefill(ctx, id, async ({ status, organizationId, currency }) => {
    if (status === 'CONFIRMED') throw new Refusal('ALREADY_HANDLED');
    await writeCoveredTransfer(ctx, {
      key: `refill:${id}`,
      kind: 'REFILL',
      subjectId: id,
      currency,
      legs: moving(amount, platformAccount('BANK', currency), walletOf(organizationId, currency)),
    });
    const facts = { refillId: id, amount, currency };
    await emit(ctx, { type: 'refill-confirmed', ...about(organizationId), ...facts });
    return { status: 'CONFIRMED', receivedAmount: amount, reason: null };
  });

export const cancelRefill = (ctx: Context, id: string, reason: string | null) =>
  closeRefill(ctx, id, async ({ status, organizationId }) => {
    if (status !== 'PENDING') throw new Refusal('ALREADY_HANDLED');
    await emit(ctx, { type: 'refill-cancelled', ...about(organizationId), refillId: id });
    return { status: 'CANCELLED', reason };
  });
