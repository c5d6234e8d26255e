import { handleCommand, signedIn, type Feature } from '@parley/kit';
import { commands } from '@parley/schema';
import { printInvoice } from '../print/print-invoice';
import { closeMonths, invoiceMonth } from './close-months';
import { InvoiceResolver } from './invoice.resolver';

export const invoiceFeature: Feature = {
  resolvers: [InvoiceResolver],
  commands: [handleCommand(commands.printInvoice, signedIn('API_READ'), printInvoice)],
  jobs: [closeMonths, invoiceMonth],
};
