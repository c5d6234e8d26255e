import { createFileRoute } from '@tanstack/react-router';
import { UserWalletPage } from '../../wallet/user-wallet-page';
import { walletSearch } from '../../wallet/wallet-search';

export const Route = createFileRoute('/_app/user/wallet')({
  validateSearch: walletSearch,
  component: function UserWalletRoute() {
    return <UserWalletPage {...Route.useSearch()} />;
  },
});
