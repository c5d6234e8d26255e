import { createFileRoute } from '@tanstack/react-router';
import { allowKinds } from '../../session/guards';
import { UserWalletPage } from '../../wallet/user-wallet-page';

export const Route = createFileRoute('/_app/user/wallet')({
  beforeLoad: allowKinds('RESEARCHER'),
  component: UserWalletPage,
});
