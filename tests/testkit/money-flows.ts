// Money's steps through the API, for the tests that follow it further.

import { days, serviceContext } from '@parley/kit';
import { closeMonths } from '@parley/payments';
import { sql } from 'drizzle-orm';
import sharp from 'sharp';
import { ConfirmPasswordDocument } from './accounts.gen';
import { password } from './client';
import { addBankAccount, addressIn, ibanAccount } from './money';
import { waitFor } from './people';
import { acceptedReport, advance, readReport } from './reports';
import { call } from './root-fields';
import { euros } from './tenant';

export const confirmPassword = (person) => person.run(ConfirmPasswordDocument, { password });

/** Returns the ids of a new report and of its reward. */
export async function rewarded(tenant, amount = euros(1_000)) {
  const reportId = await acceptedReport(tenant);
  await advance(tenant, reportId, ['REWARD', { amount, reason: 'As agreed.' }]);
  const { reward } = await readReport(tenant.owner, reportId, 'reward { id }');
  return { reportId, paymentId: reward.id };
}

export async function closeDueMonths(parley) {
  await closeMonths.run(serviceContext(parley.services, null));
  await parley.jobsDone();
}

/** Moves into another month, signs these people in again, and issues the invoices. */
export async function nextMonth(parley, ...people) {
  await parley.jobsDone();
  await waitFor(parley, days(31), ...people);
  await closeDueMonths(parley);
}

/** Invoices a payment as if it had been made long ago, where the clock must not move. */
export async function invoiceNow(parley, paymentId) {
  await parley.services.db.execute(
    sql`update payments.payments set period = '2020-01' where id = ${paymentId}`,
  );
  await closeDueMonths(parley);
}

export const invoicesOf = async (person, select = 'id', filter = 'first: 100') =>
  (await person.run(`{ invoices(${filter}) { nodes { ${select} } } }`)).nodes;

export async function payOutAll(parley, researcher, account = {}, currency = 'EUR') {
  const { id: bankAccountId } = await addBankAccount(parley, researcher, account);
  return researcher.run(...call('invoicePayAll', { currency, bankAccountId }, 'id reference'));
}

export function destination(changes) {
  const holder = { name: 'Acme SA', ...addressIn('FR') };
  return { ...ibanAccount(), currency: undefined, holder, ...changes };
}

/** A PNG that is large enough to be a proof of identity. */
export const proof = await sharp({
  create: { width: 128, height: 128, channels: 3, background: 'grey' },
})
  .png({ compressionLevel: 0 })
  .toBuffer();

export const uploadProof = (person, body = proof, name = 'passport.png') =>
  person.fetch(`/files/identity-documents?${new URLSearchParams({ name })}`, {
    method: 'POST',
    body,
  });
