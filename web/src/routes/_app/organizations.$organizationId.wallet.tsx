import { createFileRoute } from '@tanstack/react-router';
import { allowAction } from '../../session/guards';
import { OrganizationWalletPage } from '../../wallet/organization-wallet-page';

export const Route = createFileRoute('/_app/organizations/$organizationId/wallet')({
  beforeLoad: allowAction('VIEW_WALLET'),
  component: function OrganizationWalletRoute() {
    return <OrganizationWalletPage id={Route.useParams().organizationId} />;
  },
});
