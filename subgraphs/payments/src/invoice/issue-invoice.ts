import { emit, only, type Context } from '@parley/kit';
import { dayIn } from '@parley/schema';
import { eq, max } from 'drizzle-orm';
import { about } from '../billing/organization-billing';
import { sum } from '../payment/price';
import { invoices, platformIssuer, type InvoiceRow } from './invoice.table';

/** Numbers are counted under this lock, and not drawn from a sequence, so a rollback leaves no gap. */
export const lockInvoicing = (ctx: Context) => ctx.lock('invoicing');

type Computed = 'id' | 'number' | 'reference' | 'totalExcludingTax' | 'totalTax';
type Draft = Omit<typeof invoices.$inferInsert, Computed | 'createdAt' | 'issuedOn'>;

/** A researcher's series is apart from any invoices that they write themselves. */
const seriesOf = (issuerId: string) =>
  issuerId === platformIssuer ? 'FEE' : `SB-${issuerId.slice(-8).toUpperCase()}`;

export const totalOf = (invoice: Pick<InvoiceRow, 'totalExcludingTax' | 'totalTax'>) =>
  invoice.totalExcludingTax + invoice.totalTax;

export async function issueInvoice(ctx: Context, draft: Draft) {
  const { issuerId, organizationId, period, lines } = draft;
  await lockInvoicing(ctx);
  const { last } = only(
    await ctx.db
      .select({ last: max(invoices.number) })
      .from(invoices)
      .where(eq(invoices.issuerId, issuerId)),
  );
  const number = (last ?? 0) + 1;
  const createdAt = ctx.clock.now();

  const invoice = only(
    await ctx.db
      .insert(invoices)
      .values({
        ...draft,
        number,
        reference: `${seriesOf(issuerId)}-${String(number).padStart(6, '0')}`,
        totalExcludingTax: sum(lines.map(({ amount }) => amount)),
        totalTax: sum(lines.map(({ vat }) => vat)),
        createdAt,
        issuedOn: dayIn(ctx.config.timeZone, createdAt),
      })
      .returning(),
  );
  await emit(ctx, {
    type: 'invoice-issued',
    ...about(organizationId),
    invoiceId: invoice.id,
    period,
    researcherId: issuerId === platformIssuer ? null : issuerId,
    isCreditNote: invoice.creditedInvoiceId !== null,
  });
  return invoice;
}
