import type { PaymentKind, VatTreatment } from '@parley/schema';
import type { InvoiceRow } from '../invoice/invoice.table';

const kinds: Record<PaymentKind, (report: number | null) => string> = {
  REWARD: (report) => `Reward for vulnerability report #${report}`,
  BONUS: (report) => `Bonus for vulnerability report #${report}`,
  MISSION: () => 'Penetration test',
};

const treatments: Record<Exclude<VatTreatment, 'STANDARD'>, (supplierCountry: string) => string> = {
  REVERSE_CHARGE: () =>
    'Reverse charge: the customer accounts for the VAT (Directive 2006/112/EC, articles 44 and 196).',
  OUTSIDE_EU: () =>
    'No VAT: the service is supplied outside the European Union (Directive 2006/112/EC, articles 44 and 45).',
  EXEMPT: (country) =>
    country === 'FR'
      ? 'TVA non applicable, art. 293 B du CGI (the supplier is not subject to VAT).'
      : 'No VAT: the supplier is not subject to it.',
};

export const english = {
  titleOf: ({ creditedInvoiceId }: Pick<InvoiceRow, 'creditedInvoiceId'>): string =>
    creditedInvoiceId ? 'Credit note' : 'Invoice',
  selfBilling: 'Self-billing',
  serviceFees: 'Service fees',
  supplier: 'Supplier',
  customer: 'Customer',
  businessId: (id: string) => `Business ID: ${id}`,
  vatNumber: (number: string) => `VAT number: ${number}`,
  issuedOn: 'Date of issue',
  period: 'Period',
  corrects: 'Corrects',
  invoiceOf: (reference: string, day: string) => `Invoice ${reference} of ${day}`,
  reason: 'Reason',
  date: 'Date',
  service: 'Service',
  kinds,
  feeOn: (service: string) => `Fee: ${service.toLowerCase()}`,
  beforeVat: 'Before VAT',
  vatRate: 'VAT rate',
  vat: 'VAT',
  totalBeforeVat: 'Total before VAT',
  total: 'Total',
  treatments,
  quantities: 'Each line is one service, with no discount.',
  paidFromWallet: "Paid from the customer's wallet on the date of each line. Nothing remains due.",
  creditedToWallet: "This amount has been returned to the customer's wallet.",
  issuedBy: (platform: string) =>
    `Issued by ${platform} in the name and on behalf of the supplier, under their self-billing agreement.`,
  acceptance: 'The supplier accepts it by having it paid out, or contests it before then.',
  latePayment:
    'No discount for early payment. Late payment bears interest at three times the French legal rate, and a fixed EUR 40 for recovery.',

  estimate: 'Estimate',
  proForma: 'Pro forma',
  refill: 'Wallet refill',
  openAmount: 'Any amount',
  howToPay: 'Pay by bank transfer',
  holder: 'Account holder',
  account: 'IBAN or account',
  reference: 'Payment reference',
  quoteReference: 'Quote the reference exactly. The wallet is credited with the amount received.',
  advance:
    'This is not an invoice, and no VAT is due on it. Rewards, fees and their VAT are taken from the wallet and invoiced each month. What is not used can be refunded.',
};

export type Words = typeof english;
