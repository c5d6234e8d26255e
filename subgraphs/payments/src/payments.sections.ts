import { childrenOf, organizationAt, personAt, section, type Context } from '@parley/kit';
import { and, eq } from 'drizzle-orm';
import { bankAccounts } from './bank-account/bank-account.table';
import { maskedDestinationOf } from './bank-account/destination';
import { organizationBillings } from './billing/billing.table';
import { identityChecks } from './identity/identity.table';
import { bills, invoices } from './invoice/invoice.table';
import { accounts, entries, type EntryRow } from './ledger/ledger.table';
import { payees } from './payee/payee.table';
import { loadPayment } from './payment/load-payments';
import { payments, shares, type ShareRow } from './payment/payment.table';
import { payouts } from './payout/payout.table';
import { refills } from './refill/refill.table';
import { transferOf } from './wallet/entry-subject';

const isItsWallet = (_ctx: Context, id: string) =>
  and(eq(accounts.ownerId, id), eq(accounts.kind, 'WALLET'));
const isInItsWallets = childrenOf(accounts, isItsWallet)(entries.accountId);
const ofItsPayments = childrenOf(payments, payments.organizationId);

const ofTransfer =
  (field: 'kind' | 'subjectId' | 'currency' | 'period' | 'createdAt') =>
  async (entry: EntryRow, ctx: Context) =>
    (await transferOf(ctx, entry))[field];

/** A researcher learns what a payment was for, and never what it cost. */
async function purposeOf({ paymentId }: ShareRow, ctx: Context) {
  const payment = await loadPayment(ctx, paymentId);
  if (!payment) return null;
  const { id, kind, programId, reportId, reportNumber, missionId, comment, currency } = payment;
  const { paidAt, reversedAt, reversalReason } = payment;
  const organization = await organizationAt('organizationId')(payment, ctx);
  return {
    ...{ id, kind, organization, programId, reportId, reportNumber, missionId, comment, currency },
    ...{ paidAt, reversedAt, reversalReason },
  };
}

export const sections = [
  section('billing.json', organizationBillings, {
    of: { ORGANIZATION: organizationBillings.id },
    fields: ['billing'],
  }),
  section('payment-details.json', payees, {
    of: { USER: payees.id },
    fields: ['status termsAcceptedAt identity personalAddress billing'],
  }),
  section('identity-checks.jsonl', identityChecks, {
    of: { USER: identityChecks.researcherId },
    fields: ['id status refusalReasons note submittedAt decidedAt'],
  }),
  section('bank-accounts.jsonl', bankAccounts, {
    of: { USER: bankAccounts.researcherId },
    fields: ['id status currency isOwn createdAt'],
    derived: { destination: (account, ctx) => maskedDestinationOf(ctx, account) },
  }),
  section('wallets.jsonl', accounts, {
    of: { ORGANIZATION: isItsWallet, USER: isItsWallet },
    fields: ['id currency balance'],
  }),
  section('wallet-movements.jsonl', entries, {
    of: { ORGANIZATION: isInItsWallets, USER: isInItsWallets },
    fields: ['id amount balanceAfter'],
    derived: {
      walletId: ({ accountId }) => accountId,
      kind: ofTransfer('kind'),
      subjectId: ofTransfer('subjectId'),
      currency: ofTransfer('currency'),
      period: ofTransfer('period'),
      createdAt: ofTransfer('createdAt'),
    },
    order: ['accountId', 'position'],
  }),
  section('refills.jsonl', refills, {
    of: { ORGANIZATION: refills.organizationId },
    fields: [
      'id status currency requestedAmount receivedAmount reference reason createdAt closedAt',
    ],
    derived: { requester: personAt('requesterId') },
  }),
  section('payments.jsonl', payments, {
    of: { ORGANIZATION: payments.organizationId },
    fields: [
      'id kind programId reportId reportNumber missionId comment currency amount rewardVat fee',
      'feeVat total invoiceId period paidAt reversedAt reversalReason',
    ],
  }),
  section('payment-shares.jsonl', shares, {
    of: { ORGANIZATION: ofItsPayments(shares.paymentId) },
    fields: ['paymentId amount vat invoiceId'],
    derived: { researcher: personAt('researcherId') },
  }),
  section('earnings.jsonl', shares, {
    of: { USER: shares.researcherId },
    fields: ['amount vat invoiceId'],
    derived: { payment: purposeOf },
  }),
  section('invoices.jsonl', invoices, {
    of: { ORGANIZATION: invoices.organizationId, USER: invoices.issuerId },
    fields: [
      'id kind reference period issuedOn currency supplier customer lines totalExcludingTax',
      'totalTax creditedInvoiceId reason',
    ],
    file: ({ id }) => ({ invoiceId: id }),
    isBulky: true,
  }),
  section('bills.jsonl', bills, {
    of: { USER: bills.researcherId },
    fields: ['currency amount status payoutId paidAt'],
    derived: { invoiceId: ({ id }) => id },
  }),
  section('payouts.jsonl', payouts, {
    of: { ORGANIZATION: payouts.ownerId, USER: payouts.ownerId },
    fields: [
      'id kind status currency amount reference invoiceIds reason failureReason createdAt closedAt',
    ],
    derived: { destination: (payout, ctx) => maskedDestinationOf(ctx, payout) },
  }),
];
