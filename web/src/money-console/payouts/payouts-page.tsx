import { useLingui } from '@lingui/react/macro';
import { Button, Page, Tabs } from '@parley/ui-kit';
import { useState } from 'react';
import { useList } from '../../lists/use-list';
import { paths } from '../../paths';
import { PlatformNotice } from '../platform-notice';
import { useMoneySettings } from '../use-money-settings';
import { BatchList } from './batch-list';
import { MakeBatchesDialog } from './make-batches-dialog';
import { PayoutQueue } from './payout-queue';
import { UnclaimedBalances } from './unclaimed-balances';

export function PayoutsPage() {
  const { t } = useLingui();
  const asked = useList().get('tab');
  const { isRunByAdmins, isRunByProvider } = useMoneySettings();
  const [isBatching, setBatching] = useState(false);

  const { payouts } = paths.admin;
  const tabs = [
    { id: 'payouts', label: t`Payouts`, href: payouts },
    { id: 'batches', label: t`Batches`, href: `${payouts}?tab=batches` },
    { id: 'unclaimed', label: t`Unclaimed balances`, href: `${payouts}?tab=unclaimed` },
  ].filter(({ id }) => id !== 'batches' || !isRunByProvider);
  const tab = tabs.find(({ id }) => id === asked)?.id ?? 'payouts';

  return (
    <Page
      title={t`Payouts`}
      summary={
        isRunByProvider
          ? t`Mangopay sends researchers’ payouts. Refunds and unclaimed balances are yours to send and to mark.`
          : t`Put the waiting payouts in batches, give each batch’s file to the bank, then mark it as paid.`
      }
      action={
        isRunByAdmins && (
          <Button variant="primary" onPress={() => setBatching(true)}>{t`Make batches`}</Button>
        )
      }
    >
      <PlatformNotice />
      <Tabs label={t`Payouts`} tabs={tabs} selected={tab}>
        {tab === 'payouts' && <PayoutQueue />}
        {tab === 'batches' && <BatchList />}
        {tab === 'unclaimed' && <UnclaimedBalances />}
      </Tabs>
      {isBatching && <MakeBatchesDialog onClose={() => setBatching(false)} />}
    </Page>
  );
}
