import { createFileRoute } from '@tanstack/react-router';
import { allowAction } from '../../session/guards';
import { RequestsPage } from '../../wallet-refills/requests-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/_wallet/requests')({
  beforeLoad: allowAction('REFILL_WALLET'),
  component: function RequestsRoute() {
    return <RequestsPage id={Route.useParams().organizationId} />;
  },
});
