import { createFileRoute } from '@tanstack/react-router';
import { BalancePage } from '../../wallet/balance-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/_wallet/balance')({
  component: function BalanceRoute() {
    return <BalancePage id={Route.useParams().organizationId} />;
  },
});
