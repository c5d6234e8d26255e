import { msg, t } from '@lingui/core/macro';
import type { InvoiceStatus } from '../api/schema.gen';
import type { StatusLooks } from '../wallet/wallet-filters';

export const invoiceLooks: StatusLooks<InvoiceStatus> = {
  PAYABLE: { label: msg`Payable`, tone: 'accent' },
  PROCESSING: { label: msg`Being paid out`, tone: 'info' },
  PAID: { label: msg({ message: 'Paid', context: 'invoice' }), tone: 'success' },
  CANCELLED: { label: msg({ message: 'Cancelled', context: 'invoice' }), tone: 'neutral' },
};

export interface Titled {
  reference: string;
  creditedInvoice: object | null;
}

export const invoiceTitle = ({ reference, creditedInvoice }: Titled) =>
  creditedInvoice ? t`Credit note ${reference}` : t`Invoice ${reference}`;
