import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import type { MessageDescriptor } from '@lingui/core';
import { msg } from '@lingui/core/macro';
import { Trans, useLingui } from '@lingui/react/macro';
import {
  Card,
  EmptyState,
  Grid,
  Link,
  Money,
  RelativeTime,
  Section,
  Select,
  Stack,
  Stat,
  Table,
  Text,
} from '@parley/ui-kit';
import type { WalletEntryKind } from '../api/schema.gen';
import { ListPager } from '../lists/list-pager';
import type { ListState } from '../lists/use-list';
import { paths } from '../paths';
import {
  WalletStatement_WalletFragmentDoc,
  type WalletStatement_WalletFragment,
} from './wallet-statement.gen';

interface Props {
  list: ListState;
  wallets: FragmentType<WalletStatement_WalletFragment>[];
}

/** The balance of each wallet, and the entries of the one that the URL names. */
export function WalletStatement({ wallets, list }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: WalletStatement_WalletFragmentDoc,
    from: wallets,
    variables: { after: list.after },
  });
  const wallet = data.find(({ balance }) => balance.currency === list.get('currency')) ?? data[0];
  if (!wallet) return null;

  return (
    <>
      <Grid>
        {data.map(({ id, balance }) => (
          <Stat key={id} label={t`Balance`}>
            <Money value={balance} />
          </Stat>
        ))}
      </Grid>
      <Section
        title={t`Entries`}
        action={
          data.length > 1 && (
            <Select
              label={t`Currency`}
              isLabelHidden
              options={data.map(({ balance }) => ({
                value: balance.currency,
                label: balance.currency,
              }))}
              value={wallet.balance.currency}
              onChange={(currency) => list.change({ currency })}
            />
          )
        }
      >
        <Entries entries={wallet.entries.nodes} />
        <ListPager list={list} page={wallet.entries} />
      </Section>
    </>
  );
}

const kinds: Record<WalletEntryKind, MessageDescriptor> = {
  REFILL: msg`Refill`,
  REWARD: msg`Reward`,
};

function Entries({ entries }: { entries: WalletStatement_WalletFragment['entries']['nodes'] }) {
  const { t } = useLingui();
  if (entries.length === 0) {
    return (
      <Card>
        <EmptyState icon="wallet" title={t`No entries yet`}>
          <Trans>Each reward appears here as soon as it is paid.</Trans>
        </EmptyState>
      </Card>
    );
  }

  return (
    <Table
      label={t`Entries`}
      rows={entries}
      columns={[
        {
          header: t`Entry`,
          cell: ({ kind, report }) => (
            <Stack gap={0}>
              <Text weight="medium">{t(kinds[kind])}</Text>
              {report && (
                <Text size="sm">
                  <Link href={paths.report(report.id)}>{report.title}</Link>
                </Text>
              )}
            </Stack>
          ),
        },
        {
          header: t`Date`,
          cell: ({ createdAt }) => (
            <Text tone="neutral">
              <RelativeTime value={createdAt} />
            </Text>
          ),
        },
        {
          header: t`Amount`,
          align: 'end',
          cell: ({ amount }) => (
            <Text weight="medium">
              <Money value={amount} isSigned />
            </Text>
          ),
        },
        {
          header: t`Balance`,
          align: 'end',
          isHiddenOnPhone: true,
          cell: ({ balanceAfter }) => <Money value={balanceAfter} />,
        },
      ]}
    />
  );
}
