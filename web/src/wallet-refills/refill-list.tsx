import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { refillStatuses } from '@parley/schema';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { useMoneyChanges } from '../wallet/money-changes';
import { statusFilter } from '../wallet/wallet-filters';
import { OrganizationRefillsDocument } from './refill-list.gen';
import { refillLooks } from './refill-looks';
import { RequestTable } from './request-table';

interface Props {
  organizationId: string;
  /** Each refill has one pro forma, so the two lists have the same rows. */
  shows: 'refills' | 'proFormas';
}

export function RefillList({ organizationId, shows }: Props) {
  const { t } = useLingui();
  const list = useList();
  const [status] = list.getAll('status', refillStatuses);
  const result = useQuery(OrganizationRefillsDocument, {
    variables: { organizationId, status, reference: list.search, after: list.after },
  });
  useMoneyChanges(result.refetch);

  return (
    <List
      list={list}
      searchLabel={t`Search by reference`}
      filters={[statusFilter(refillLooks)]}
      result={result}
      value={result.data?.refills}
      skeleton="table"
    >
      {(refills) =>
        refills.length > 0 ? (
          <RequestTable refills={refills} shows={shows} />
        ) : (
          <EmptyCard
            icon="money"
            title={shows === 'refills' ? t`No refills yet` : t`No pro formas yet`}
          >
            {t`Refill the wallet to get bank details and a pro forma.`}
          </EmptyCard>
        )
      }
    </List>
  );
}
