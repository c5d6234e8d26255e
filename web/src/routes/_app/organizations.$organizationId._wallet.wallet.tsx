import { createFileRoute } from '@tanstack/react-router';
import { FundsPage } from '../../wallet/funds-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/_wallet/wallet')({
  component: function FundsRoute() {
    return <FundsPage id={Route.useParams().organizationId} />;
  },
});
