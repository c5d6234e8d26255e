import { createFileRoute } from '@tanstack/react-router';
import { InvoicePage } from '../../invoices/invoice-page';

export const Route = createFileRoute('/_app/invoices/$invoiceId/')({
  component: function InvoiceRoute() {
    return <InvoicePage id={Route.useParams().invoiceId} />;
  },
});
