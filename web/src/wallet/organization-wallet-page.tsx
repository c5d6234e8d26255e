import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { ForbiddenPage } from '../errors/error-pages';
import { paths } from '../paths';
import { useReportEvents } from '../reports/use-report-events';
import { OrganizationWalletPageDocument } from './organization-wallet-page.gen';
import type { WalletSearch } from './wallet-search';
import { WalletStatement } from './wallet-statement';

export function OrganizationWalletPage({ id, ...search }: WalletSearch & { id: string }) {
  const { t } = useLingui();
  const result = useQuery(OrganizationWalletPageDocument, {
    variables: { id, after: search.after },
  });
  useReportEvents(result.refetch, { type: 'report-rewarded' });

  return (
    <Loaded
      key={search.after}
      result={result}
      value={result.data?.organization}
      skeleton="dashboard"
    >
      {({ name, wallets }) =>
        wallets ? (
          <Page
            title={t`Wallet`}
            breadcrumbs={[{ label: name, href: paths.organization(id) }]}
            summary={t`Each reward leaves this wallet with its fee and VAT.`}
          >
            <WalletStatement wallets={wallets} {...search} />
          </Page>
        ) : (
          <ForbiddenPage />
        )
      }
    </Loaded>
  );
}
