import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { payoutKinds, payoutStatuses } from '@parley/schema';
import { Banner, Link, Stack } from '@parley/ui-kit';
import { List } from '../../lists/list';
import { useList } from '../../lists/use-list';
import { consolePolling } from '../../platform/polling';
import { statusFilter } from '../status-filter';
import { payoutLooks, PayoutQueueTable } from './payout-queue-table';
import { PayoutQueueDocument } from './payout-queue.gen';

export function PayoutQueue() {
  const { t } = useLingui();
  const list = useList();
  const batchId = list.get('batch');
  const kind = payoutKinds.find((one) => one === list.get('kind'));
  const isLookingUp = [list.search, batchId, kind].some(Boolean);
  const { filter, status } = statusFilter(list, payoutStatuses, payoutLooks, isLookingUp);
  const result = useQuery(PayoutQueueDocument, {
    variables: { status, kind, batchId, reference: list.search, after: list.after },
    ...consolePolling,
  });
  const kinds = [
    { value: 'PAYOUT', label: t`To researchers` },
    { value: 'REFUND', label: t`Refunds to organizations` },
  ];

  return (
    <Stack>
      {batchId && (
        <Banner tone="info">
          {t`These are the payouts of one batch.`}{' '}
          <Link href={list.hrefWith({ batch: null })}>{t`Back to the queue`}</Link>
        </Banner>
      )}
      <List
        list={list}
        searchLabel={t`Search by reference`}
        filters={[
          filter,
          { name: 'kind', label: t`Beneficiary`, allLabel: t`All beneficiaries`, options: kinds },
        ]}
        result={result}
        value={result.data?.payouts}
        skeleton="table"
      >
        {(payouts) => <PayoutQueueTable payouts={payouts} />}
      </List>
    </Stack>
  );
}
