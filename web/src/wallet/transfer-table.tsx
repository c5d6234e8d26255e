import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { Code, Inline, Link, Money, Stack, StatusBadge, Table, Text } from '@parley/ui-kit';
import { formatDay } from '../locales/format-day';
import { paths } from '../paths';
import { accountName, transferLooks } from './transfer-looks';
import {
  TransferTable_PayoutFragmentDoc,
  type TransferTable_PayoutFragment as Transfer,
} from './transfer-table.gen';

interface Props {
  label: string;
  transfers: FragmentType<Transfer>[];
}

/** Money on its way to a bank: a researcher's payouts, or an organization's refunds. */
export function TransferTable({ label, transfers }: Props) {
  const { t } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: TransferTable_PayoutFragmentDoc,
    from: transfers,
  });

  return (
    <Table
      label={label}
      rows={data}
      columns={[
        { header: t`Reference`, cell: (transfer) => <Subject {...transfer} /> },
        { header: t`Bank account`, cell: ({ destination }) => accountName(destination) },
        {
          header: t`Date`,
          cell: ({ createdAt }) => <Text tone="neutral">{formatDay(createdAt)}</Text>,
        },
        {
          header: t`Status`,
          cell: ({ status }) => (
            <StatusBadge tone={transferLooks[status].tone}>
              {t(transferLooks[status].label)}
            </StatusBadge>
          ),
        },
        {
          header: t`Amount`,
          align: 'end',
          cell: ({ amount }) => (
            <Text weight="medium">
              <Money value={amount} />
            </Text>
          ),
        },
      ]}
    />
  );
}

function Subject({ reference, invoices, reason, status, failureReason }: Transfer) {
  const { t } = useLingui();
  return (
    <Stack gap={1}>
      <Text>
        <Code>{reference}</Code>
      </Text>
      {invoices.length > 0 && (
        <Inline>
          {invoices.map((invoice) => (
            <Text key={invoice.id} size="sm">
              <Link href={paths.invoice(invoice.id)}>{invoice.reference}</Link>
            </Text>
          ))}
        </Inline>
      )}
      {reason && (
        <Text size="sm" tone="neutral">
          {reason}
        </Text>
      )}
      {failureReason && (
        <Text size="sm" tone="danger">
          {failureReason}
        </Text>
      )}
      {(status === 'FAILED' || status === 'RETURNED') && (
        <Text size="sm" tone="neutral">{t`The money went back to the wallet.`}</Text>
      )}
    </Stack>
  );
}
