import type { Context } from '@parley/kit';
import { eq, inArray } from 'drizzle-orm';
import { sharesOf } from '../payment/load-payments';
import type { PaymentRow } from '../payment/payment.table';
import { billOf } from './bills';
import { bills, invoices } from './invoice.table';
import { issueInvoice, totalOf } from './issue-invoice';

/** Issues a credit note against each invoice that a reversed payment is on. */
export async function creditPayment(
  ctx: Context,
  payment: PaymentRow,
  reversal: { period: string; reason: string },
) {
  const supplies = [payment, ...(await sharesOf(ctx, payment.id))];
  const ids = supplies.flatMap(({ invoiceId }) => invoiceId ?? []);
  const originals = await ctx.db.select().from(invoices).where(inArray(invoices.id, ids));

  for (const { id, lines, ...original } of originals) {
    const note = await issueInvoice(ctx, {
      ...original,
      ...reversal,
      creditedInvoiceId: id,
      lines: lines
        .filter(({ paymentId }) => paymentId === payment.id)
        .map((line) => ({ ...line, amount: -line.amount, vat: 0 - line.vat })),
    });

    const bill = await billOf(ctx, id);
    if (!bill) continue;
    const amount = bill.amount + totalOf(note);
    const status = amount === 0 ? 'CANCELLED' : 'PAYABLE';
    await ctx.db.update(bills).set({ amount, status }).where(eq(bills.id, id));
  }
}
