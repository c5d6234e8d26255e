import { listLoader, loader } from '@parley/kit';
import { inArray } from 'drizzle-orm';
import { payments, shares } from './payment.table';

// These apply no visibility filter: each caller has first been let through to what it asks about.

export const loadPayment = loader(({ db }, ids) =>
  db.select().from(payments).where(inArray(payments.id, ids)),
);

const paymentsBy = (column: 'reportId' | 'missionId') =>
  listLoader(
    ({ db }, ids) =>
      db
        .select()
        .from(payments)
        .where(inArray(payments[column], ids))
        .orderBy(payments.paidAt, payments.id),
    (payment) => payment[column] ?? '',
  );

export const paymentsOfReport = paymentsBy('reportId');
export const paymentsOfMission = paymentsBy('missionId');

export const sharesOf = listLoader(
  ({ db }, ids) =>
    db.select().from(shares).where(inArray(shares.paymentId, ids)).orderBy(shares.researcherId),
  (share) => share.paymentId,
);
