import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { useList } from '../lists/use-list';
import { useReportEvents } from '../reports/use-report-events';
import { UserWalletPageDocument } from './user-wallet-page.gen';
import { WalletStatement } from './wallet-statement';

export function UserWalletPage() {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(UserWalletPageDocument, { variables: { after: list.after } });
  useReportEvents(result.refetch, { type: 'report-rewarded' });

  return (
    <Loaded
      key={list.after}
      result={result}
      value={result.data?.viewer?.wallets}
      skeleton="dashboard"
    >
      {(wallets) => (
        <Page title={t`Wallet`} summary={t`What your reports have earned.`}>
          <WalletStatement wallets={wallets} list={list} />
        </Page>
      )}
    </Loaded>
  );
}
