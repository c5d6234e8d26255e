import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { ForbiddenPage } from '../errors/error-pages';
import { useReportEvents } from '../reports/use-report-events';
import { UserWalletPageDocument } from './user-wallet-page.gen';
import type { WalletSearch } from './wallet-search';
import { WalletStatement } from './wallet-statement';

export function UserWalletPage(search: WalletSearch) {
  const { t } = useLingui();
  const result = useQuery(UserWalletPageDocument, { variables: { after: search.after } });
  useReportEvents(result.refetch, { type: 'report-rewarded' });

  return (
    <Loaded
      key={search.after}
      result={result}
      value={result.data?.viewer?.wallets}
      skeleton="dashboard"
    >
      {(wallets) =>
        wallets.length === 0 ? (
          <ForbiddenPage reason={t`Only researchers have a wallet of their own.`} />
        ) : (
          <Page title={t`Wallet`} summary={t`What your reports have earned.`}>
            <WalletStatement wallets={wallets} {...search} />
          </Page>
        )
      }
    </Loaded>
  );
}
