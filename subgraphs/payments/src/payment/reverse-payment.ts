import {
  check,
  emit,
  found,
  only,
  Refusal,
  requireConfirmedPassword,
  type Context,
} from '@parley/kit';
import { moneyReasonRules } from '@parley/schema';
import { eq } from 'drizzle-orm';
import { about } from '../billing/organization-billing';
import { billOf } from '../invoice/bills';
import { creditPayment } from '../invoice/credit-payment';
import { lockInvoicing } from '../invoice/issue-invoice';
import { writeCoveredTransfer } from '../ledger/write-transfer';
import { lockPayee } from '../payee/payee';
import { providerOf } from '../provider/provider-of';
import { sharesOf } from './load-payments';
import { legsOf } from './pay';
import { payments, type PaymentRow } from './payment.table';

export async function obstacleToReversal(ctx: Context, payment: PaymentRow) {
  if (payment.reversedAt) return 'ALREADY_REVERSED';
  const shares = await sharesOf(ctx, payment.id);
  const bills = await Promise.all(
    shares.map(async ({ invoiceId }) => billOf(ctx, invoiceId ?? '')),
  );
  return bills.some((bill) => bill && bill.status !== 'PAYABLE') ? 'ALREADY_PAID_OUT' : null;
}

/** For the admins. Gives the organization back all that a payment cost it. */
export function reversePayment(ctx: Context, id: string, given: string) {
  const { reason } = check(moneyReasonRules, { reason: given });
  requireConfirmedPassword(ctx);
  const isIt = eq(payments.id, id);

  return ctx.transaction(async () => {
    await lockInvoicing(ctx);
    const payment = found(await ctx.db.select().from(payments).where(isIt));
    const { organizationId, amount, currency } = payment;
    const shares = await sharesOf(ctx, id);
    for (const { researcherId } of shares) await lockPayee(ctx, researcherId);
    const obstacle = await obstacleToReversal(ctx, payment);
    if (obstacle) throw new Refusal(obstacle);

    const transfer = await writeCoveredTransfer(ctx, {
      key: `reversal:${id}`,
      kind: 'REVERSAL',
      subjectId: id,
      currency,
      legs: legsOf(payment, { ...payment, shares }).map((leg) => ({ ...leg, amount: -leg.amount })),
    });
    const reversed = await ctx.db
      .update(payments)
      .set({ reversedAt: transfer.createdAt, reversalReason: reason })
      .where(isIt)
      .returning();
    await creditPayment(ctx, payment, { period: transfer.period, reason });

    const facts = { paymentId: id, amount, currency };
    await emit(ctx, { type: 'payment-reversed', ...about(organizationId), ...facts });
    await providerOf(ctx).follow(ctx, { type: 'REVERSAL', id });
    return only(reversed);
  });
}
