import { createFileRoute } from '@tanstack/react-router';
import { OrganizationWalletPage } from '../../wallet/organization-wallet-page';
import { walletSearch } from '../../wallet/wallet-search';

export const Route = createFileRoute('/_app/organizations/$organizationId/wallet')({
  validateSearch: walletSearch,
  component: function OrganizationWalletRoute() {
    return <OrganizationWalletPage {...Route.useSearch()} id={Route.useParams().organizationId} />;
  },
});
