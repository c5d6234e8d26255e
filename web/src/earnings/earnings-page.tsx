import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import {
  ButtonLink,
  Grid,
  Inline,
  Link,
  Money,
  Section,
  SegmentedControl,
  Stat,
} from '@parley/ui-kit';
import { DownloadButton } from '../api/download-button';
import { Loaded } from '../api/loaded';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { paths } from '../paths';
import { EntryTable } from '../wallet/entry-table';
import { useMoneyChanges } from '../wallet/money-changes';
import { statementPath } from '../wallet/statement-path';
import { TransferTable } from '../wallet/transfer-table';
import { monthFilter } from '../wallet/wallet-filters';
import { EarningsPageDocument } from './earnings-page.gen';
import { PayoutObstacle } from './payout-obstacle';
import { useChosenCurrency } from './use-chosen-currency';
import { useEntries } from './use-entries';

export function EarningsPage() {
  const { t } = useLingui();
  const choice = useChosenCurrency();
  const currency = choice.value;
  const result = useQuery(EarningsPageDocument);
  useMoneyChanges(result.refetch);
  const entriesOf = useEntries();

  return (
    <Loaded
      result={result}
      value={result.data?.viewer?.wallets && result.data}
      skeleton="cards"
      toleratesGaps
    >
      {({ viewer, upcomingInvoices, payouts }) => {
        const wallet = viewer?.wallets?.find((one) => one.currency === currency);
        const nothing = { amount: 0, currency };
        const payable = wallet?.totals.payable ?? nothing;
        const thisMonth = (upcomingInvoices ?? [])
          .filter(({ total }) => total.currency === currency)
          .reduce((sum, { total }) => sum + total.amount, 0);

        return (
          <>
            {viewer?.paymentProfile && <PayoutObstacle profile={viewer.paymentProfile} />}
            <Inline justify="between">
              <SegmentedControl label={t`Currency`} {...choice} />
              {payable.amount > 0 && (
                <ButtonLink
                  variant="primary"
                  icon="money"
                  href={`${paths.bills}?status=PAYABLE`}
                >{t`See the payable bills`}</ButtonLink>
              )}
            </Inline>
            <Grid cells="small">
              <Stat label={t`Balance`} hint={t`Payable now, plus this month.`}>
                <Money value={wallet?.balance ?? nothing} />
              </Stat>
              <Stat label={t`Payable`} hint={t`Bills that you can have paid out now.`}>
                <Money value={payable} />
              </Stat>
              <Stat label={t`This month`} hint={t`Payable from the first day of next month.`}>
                <Money value={{ amount: thisMonth, currency }} />
              </Stat>
              <Stat label={t`In transit`} hint={t`Out of the wallet, on its way to your bank.`}>
                <Money value={wallet?.totals.inTransit ?? nothing} />
              </Stat>
            </Grid>
            {payouts && payouts.nodes.length > 0 && (
              <Section
                title={t`Latest payouts`}
                action={<Link href={paths.payouts}>{t`All payouts`}</Link>}
              >
                <TransferTable label={t`Latest payouts`} transfers={payouts.nodes} />
              </Section>
            )}
            <Section title={t`Entries`}>
              {wallet && wallet.months.length > 0 ? (
                <Entries
                  key={wallet.id}
                  id={wallet.id}
                  months={wallet.months}
                  {...entriesOf(wallet.id)}
                />
              ) : (
                <EntryTable entries={[]} />
              )}
            </Section>
          </>
        );
      }}
    </Loaded>
  );
}

type Props = { id: string; months: string[] } & ReturnType<ReturnType<typeof useEntries>>;

function Entries({ id, months, month, ...entries }: Props) {
  const { t } = useLingui();
  const list = useList();

  return (
    <List
      list={list}
      filters={[monthFilter(months)]}
      actions={
        <DownloadButton path={statementPath(id, month)}>{t`Download as CSV`}</DownloadButton>
      }
      {...entries}
      skeleton="table"
    >
      {(nodes) => <EntryTable entries={nodes} />}
    </List>
  );
}
