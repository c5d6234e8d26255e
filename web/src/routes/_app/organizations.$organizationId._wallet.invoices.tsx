import { createFileRoute } from '@tanstack/react-router';
import { InvoicesPage } from '../../invoices/invoices-page';
import { allowAction } from '../../session/guards';

export const Route = createFileRoute('/_app/organizations/$organizationId/_wallet/invoices')({
  beforeLoad: allowAction('VIEW_INVOICES'),
  component: function InvoicesRoute() {
    return <InvoicesPage id={Route.useParams().organizationId} />;
  },
});
