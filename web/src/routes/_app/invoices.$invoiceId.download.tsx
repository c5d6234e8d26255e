import { createFileRoute } from '@tanstack/react-router';
import { InvoiceDownloadPage } from '../../invoices/download-page';

export const Route = createFileRoute('/_app/invoices/$invoiceId/download')({
  component: function InvoiceDownloadRoute() {
    return <InvoiceDownloadPage id={Route.useParams().invoiceId} />;
  },
});
