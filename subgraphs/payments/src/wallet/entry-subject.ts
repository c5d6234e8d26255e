import { loader, only, type Context } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { transfers, type EntryRow } from '../ledger/ledger.table';
import { loadPayment } from '../payment/load-payments';
import { payouts } from '../payout/payout.table';
import { refills } from '../refill/refill.table';

const loadTransfer = loader(({ db }, ids) =>
  db.select().from(transfers).where(inArray(transfers.id, ids)),
);

const loadRefill = loader(({ db }, ids) =>
  db.select().from(refills).where(inArray(refills.id, ids)),
);
const loadPayout = loader(({ db }, ids) =>
  db.select().from(payouts).where(inArray(payouts.id, ids)),
);

export const transferOf = async (ctx: Context, { transferId }: EntryRow) =>
  only([await loadTransfer(ctx, transferId)].filter((transfer) => transfer !== null));

/** What a statement says of an entry. None of it is a report's text. */
export async function describeEntry(ctx: Context, entry: EntryRow) {
  const { kind, subjectId, currency, createdAt, period } = await transferOf(ctx, entry);
  const [payment, refill, payout] = await Promise.all([
    loadPayment(ctx, subjectId),
    loadRefill(ctx, subjectId),
    loadPayout(ctx, subjectId),
  ]);
  const notes: Partial<Record<typeof kind, string | null>> = {
    MISSION: payment?.comment,
    REVERSAL: payment?.reversalReason,
    REFUND: payout?.reason,
    RETURN: payout?.failureReason,
  };
  return {
    ...entry,
    kind,
    currency,
    createdAt,
    period,
    payment,
    reference: (refill ?? payout)?.reference ?? null,
    note: notes[kind] || null,
  };
}

export type DescribedEntry = Awaited<ReturnType<typeof describeEntry>>;
