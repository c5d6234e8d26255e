import { createFileRoute } from '@tanstack/react-router';
import { allowAction } from '../../session/guards';
import { EstimatesPage } from '../../wallet-refills/estimates-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/_wallet/estimates')({
  beforeLoad: allowAction('REFILL_WALLET'),
  component: function EstimatesRoute() {
    return <EstimatesPage id={Route.useParams().organizationId} />;
  },
});
