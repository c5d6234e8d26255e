import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { payoutStatuses } from '@parley/schema';
import { ButtonLink } from '@parley/ui-kit';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { useMoneyChanges } from '../wallet/money-changes';
import { transferLooks } from '../wallet/transfer-looks';
import { TransferTable } from '../wallet/transfer-table';
import { statusFilter } from '../wallet/wallet-filters';
import { OwnPayoutsPageDocument } from './payouts-page.gen';

export function PayoutsPage() {
  const { t } = useLingui();
  const list = useList();
  const [status] = list.getAll('status', payoutStatuses);
  const result = useQuery(OwnPayoutsPageDocument, { variables: { status, after: list.after } });
  useMoneyChanges(result.refetch);

  return (
    <List
      list={list}
      filters={[statusFilter(transferLooks)]}
      result={result}
      value={result.data?.payouts}
      skeleton="table"
    >
      {(payouts) =>
        payouts.length > 0 ? (
          <TransferTable label={t`Payouts`} transfers={payouts} />
        ) : (
          <EmptyCard
            icon="money"
            title={t`No payouts yet`}
            action={<ButtonLink href={paths.bills}>{t`See your bills`}</ButtonLink>}
          >
            {t`When you have a bill paid out, you can follow the transfer here.`}
          </EmptyCard>
        )
      }
    </List>
  );
}
