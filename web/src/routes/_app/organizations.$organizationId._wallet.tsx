import { createFileRoute } from '@tanstack/react-router';
import { allowAction } from '../../session/guards';
import { WalletPages } from '../../wallet/wallet-pages';

export const Route = createFileRoute('/_app/organizations/$organizationId/_wallet')({
  beforeLoad: allowAction('VIEW_WALLET'),
  component: WalletPages,
});
