import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { currencies, invoiceStatuses } from '@parley/schema';
import { Button, formatMoney, Inline, Section } from '@parley/ui-kit';
import { useState } from 'react';
import { Loaded } from '../api/loaded';
import { invoiceLooks } from '../invoices/invoice-looks';
import { InvoiceTable, type InvoiceRow } from '../invoices/invoice-table';
import { sortInvoices } from '../invoices/sort-invoices';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { useMoneyChanges } from '../wallet/money-changes';
import { currencyFilter, statusFilter } from '../wallet/wallet-filters';
import { BillsDocument, BillsPageDocument, type BillsPageQuery } from './bills-page.gen';
import { PayOutDialog, type PayoutOrder } from './pay-out-dialog';
import { PayoutObstacle, usePayoutObstacle } from './payout-obstacle';
import { UpcomingBills } from './upcoming-bills';

type Viewer = NonNullable<BillsPageQuery['viewer']>;

export function BillsPage() {
  const result = useQuery(BillsPageDocument);
  useMoneyChanges(result.refetch);
  const issued = useIssuedBills();
  const { viewer, upcomingInvoices, paymentProvider } = result.data ?? {};

  return (
    <Loaded result={result} value={viewer?.paymentProfile} skeleton="table" toleratesGaps>
      {(profile) => (
        <>
          <PayoutObstacle profile={profile} />
          <Bills
            {...issued}
            profile={profile}
            wallets={viewer?.wallets ?? []}
            needsSameCurrency={paymentProvider === 'MANGOPAY'}
          />
          <UpcomingBills bills={upcomingInvoices ?? []} />
        </>
      )}
    </Loaded>
  );
}

function useIssuedBills() {
  const list = useList();
  const [currency] = list.getAll('currency', currencies);
  const [status] = list.getAll('status', invoiceStatuses);
  const { sort, sorting } = sortInvoices(list);
  const result = useQuery(BillsDocument, {
    variables: { currency, status, sort, after: list.after },
  });
  useMoneyChanges(result.refetch);
  return { list, result, sorting };
}

interface Props extends ReturnType<typeof useIssuedBills> {
  profile: NonNullable<Viewer['paymentProfile']>;
  wallets: NonNullable<Viewer['wallets']>;
  needsSameCurrency: boolean;
}

function Bills({ list, result, sorting, profile, wallets, needsSameCurrency }: Props) {
  const { t, i18n } = useLingui();
  const isBarred = usePayoutObstacle(profile) !== null;
  const [order, setOrder] = useState<PayoutOrder>();

  const payables = wallets.map(({ totals }) => totals.payable).filter(({ amount }) => amount > 0);
  const payAll = payables.map((payable, index) => {
    const amount = formatMoney(payable, i18n.locale);
    return (
      <Button
        key={payable.currency}
        variant={index === 0 ? 'primary' : 'secondary'}
        icon="money"
        isDisabled={isBarred}
        onPress={() => setOrder({ amount: payable })}
      >
        {t`Pay out all (${amount})`}
      </Button>
    );
  });
  const payOne = (bill: InvoiceRow) => {
    const amount = bill.payoutAmount;
    return (
      bill.viewerActions.includes('PAY_OUT') &&
      amount && (
        <Button
          isDisabled={isBarred}
          onPress={() => setOrder({ amount, bill })}
        >{t`Pay out`}</Button>
      )
    );
  };

  return (
    <Section title={t`Issued bills`} action={<Inline>{payAll}</Inline>}>
      <List
        list={list}
        filters={[statusFilter(invoiceLooks), currencyFilter()]}
        result={result}
        value={result.data?.invoices}
        skeleton="table"
      >
        {(bills) =>
          bills.length > 0 ? (
            <InvoiceTable
              invoices={bills}
              side="supplier"
              {...sorting}
              moreColumns={
                payables.length > 0 ? [{ header: t`Payout`, align: 'end', cell: payOne }] : []
              }
            />
          ) : (
            <EmptyCard icon="document" title={t`No bills yet`}>
              {t`When a month is over, Parley bills each organization that paid you, in your name. You then have the bill paid out.`}
            </EmptyCard>
          )
        }
      </List>
      {order && (
        <PayOutDialog
          {...order}
          profile={profile}
          needsSameCurrency={needsSameCurrency}
          onClose={() => setOrder(undefined)}
        />
      )}
    </Section>
  );
}
