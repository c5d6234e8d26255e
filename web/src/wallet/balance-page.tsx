import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Inline, Section, SegmentedControl, Select, Stack } from '@parley/ui-kit';
import { DownloadButton } from '../api/download-button';
import { Loaded } from '../api/loaded';
import { ForbiddenPage } from '../errors/error-pages';
import { EmptyCard } from '../lists/empty-card';
import { ListPager } from '../lists/list-pager';
import { useList } from '../lists/use-list';
import {
  BalanceMonthDocument,
  BalancePageDocument,
  type BalancePageQuery,
} from './balance-page.gen';
import { EntryTable } from './entry-table';
import { monthOptions } from './format-month';
import { useMoneyChanges } from './money-changes';
import { MonthStatement } from './month-statement';
import { statementPath } from './statement-path';

type Wallets = NonNullable<NonNullable<BalancePageQuery['organization']>['wallets']>;

export function BalancePage({ id }: { id: string }) {
  const result = useQuery(BalancePageDocument, { variables: { id } });
  useMoneyChanges(result.refetch);

  return (
    <Loaded result={result} value={result.data?.organization} skeleton="table">
      {({ wallets }) => (wallets ? <Statements wallets={wallets} /> : <ForbiddenPage />)}
    </Loaded>
  );
}

function Statements({ wallets }: { wallets: Wallets }) {
  const { t } = useLingui();
  const list = useList();
  const wallet = wallets.find(({ currency }) => currency === list.get('currency')) ?? wallets[0];
  if (!wallet) return null;
  const { id, months } = wallet;
  const month = months.find((code) => code === list.get('month')) ?? months[0];

  return (
    <Stack gap={6}>
      {(month || wallets.length > 1) && (
        <Inline justify="between">
          <Inline>
            {wallets.length > 1 && (
              <SegmentedControl
                label={t`Currency`}
                options={wallets.map(({ currency }) => ({ value: currency, label: currency }))}
                value={wallet.currency}
                onChange={(currency) => list.change({ currency })}
              />
            )}
            {month && (
              <Select
                label={t`Month`}
                isLabelHidden
                options={monthOptions(months)}
                value={month}
                onChange={(chosen) => list.change({ month: chosen })}
              />
            )}
          </Inline>
          {month && (
            <Inline>
              <DownloadButton
                path={statementPath(id, month)}
              >{t`This month as CSV`}</DownloadButton>
              <DownloadButton path={statementPath(id)}>{t`All months as CSV`}</DownloadButton>
            </Inline>
          )}
        </Inline>
      )}
      {month ? (
        <Month key={[id, month, list.after].join()} id={id} month={month} />
      ) : (
        <EmptyCard icon="wallet" title={t`No entries yet`}>
          {t`The monthly statements start with this wallet’s first refill.`}
        </EmptyCard>
      )}
    </Stack>
  );
}

function Month({ id, month }: { id: string; month: string }) {
  const { t } = useLingui();
  const list = useList();
  const result = useQuery(BalanceMonthDocument, { variables: { id, month, after: list.after } });
  useMoneyChanges(result.refetch);

  return (
    <Loaded result={result} value={result.data?.wallet} skeleton="table">
      {(wallet) => (
        <>
          <MonthStatement wallet={wallet} month={month} />
          <Section title={t`Entries`}>
            <EntryTable entries={wallet.entries.nodes} />
            <ListPager list={list} page={wallet.entries} />
          </Section>
        </>
      )}
    </Loaded>
  );
}
