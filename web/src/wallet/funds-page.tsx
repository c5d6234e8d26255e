import { useQuery } from '@apollo/client/react';
import { Stack } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { ForbiddenPage } from '../errors/error-pages';
import { useViewer } from '../session/viewer';
import { BillingMissing } from '../wallet-refills/billing-missing';
import { FundsPageDocument } from './funds-page.gen';
import { useMoneyChanges } from './money-changes';
import { WalletFunds } from './wallet-funds';

export function FundsPage({ id }: { id: string }) {
  const actions = useViewer().organization?.viewerActions ?? [];
  const managesBilling = actions.includes('MANAGE_BILLING');
  const result = useQuery(FundsPageDocument, { variables: { id, managesBilling } });
  useMoneyChanges(result.refetch);

  return (
    <Loaded result={result} value={result.data?.organization} skeleton="cards">
      {({ billing, wallets }) =>
        wallets ? (
          <Stack gap={8}>
            {billing === null && <BillingMissing organizationId={id} />}
            {wallets.map((wallet) => (
              <WalletFunds
                key={wallet.id}
                wallet={wallet}
                mayRefill={actions.includes('REFILL_WALLET')}
              />
            ))}
          </Stack>
        ) : (
          <ForbiddenPage />
        )
      }
    </Loaded>
  );
}
