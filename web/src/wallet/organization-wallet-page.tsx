import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Page } from '@parley/ui-kit';
import { Loaded } from '../api/loaded';
import { ForbiddenPage } from '../errors/error-pages';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { useReportEvents } from '../reports/use-report-events';
import { OrganizationWalletPageDocument } from './organization-wallet-page.gen';
import { WalletStatement } from './wallet-statement';

export function OrganizationWalletPage({ id }: { id: string }) {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(OrganizationWalletPageDocument, {
    variables: { id, after: list.after },
  });
  useReportEvents(result.refetch, { type: 'report-rewarded' });

  return (
    <Loaded key={list.after} result={result} value={result.data?.organization} skeleton="dashboard">
      {({ name, wallets }) =>
        wallets ? (
          <Page
            title={t`Wallet`}
            breadcrumbs={[{ label: name, href: paths.organization(id) }]}
            summary={t`Each reward leaves this wallet with its fee and VAT.`}
          >
            <WalletStatement wallets={wallets} list={list} />
          </Page>
        ) : (
          <ForbiddenPage />
        )
      }
    </Loaded>
  );
}
