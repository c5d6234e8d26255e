import type { FragmentType } from '@apollo/client';
import { useSuspenseFragment } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import type { InvoiceSortField } from '@parley/schema';
import {
  formatMoney,
  Link,
  Money,
  Stack,
  Table,
  Text,
  type TableColumn,
  type TableProps,
} from '@parley/ui-kit';
import { DownloadButton } from '../api/download-button';
import { paths } from '../paths';
import { formatMonth } from '../wallet/format-month';
import { InvoiceStatusBadge } from './invoice-status';
import {
  InvoiceTable_InvoiceFragmentDoc,
  type InvoiceTable_InvoiceFragment,
} from './invoice-table.gen';

export type InvoiceRow = InvoiceTable_InvoiceFragment;

interface Props extends Pick<TableProps<unknown, InvoiceSortField>, 'sort' | 'onSortChange'> {
  invoices: FragmentType<InvoiceRow>[];
  /** Which party is reading. Each row names the other one. */
  side: 'customer' | 'supplier';
  moreColumns?: TableColumn<InvoiceRow, never>[];
}

export function InvoiceTable({ invoices, side, moreColumns = [], ...sorting }: Props) {
  const { t, i18n } = useLingui();
  const { data } = useSuspenseFragment({
    fragment: InvoiceTable_InvoiceFragmentDoc,
    from: invoices,
  });

  return (
    <Table
      label={t`Invoices`}
      rows={data}
      {...sorting}
      columns={[
        { header: t`Invoice`, cell: (invoice) => <Subject {...invoice} side={side} /> },
        { header: t`Month`, sortKey: 'MONTH', cell: ({ period }) => formatMonth(period.code) },
        { header: t`Status`, cell: (invoice) => <InvoiceStatusBadge {...invoice} /> },
        {
          header: t`Without VAT`,
          align: 'end',
          isHiddenOnPhone: true,
          cell: ({ totalExcludingTax }) => <Money value={totalExcludingTax} />,
        },
        {
          header: t`With VAT`,
          sortKey: 'TOTAL_DUE',
          align: 'end',
          cell: (invoice) => <Total {...invoice} />,
        },
        {
          header: t`Download`,
          align: 'end',
          cell: ({ downloadUrl }) => (
            <DownloadButton path={`${downloadUrl}?locale=${i18n.locale}`}>{t`PDF`}</DownloadButton>
          ),
        },
        ...moreColumns,
      ]}
    />
  );
}

function Subject({
  id,
  kind,
  reference,
  from,
  to,
  creditedInvoice,
  side,
}: InvoiceRow & Pick<Props, 'side'>) {
  const { t } = useLingui();
  const corrected = creditedInvoice?.reference;
  const service = kind === 'SELF_BILLED' ? t`Researcher’s payments` : t`Platform fees`;
  const facts = side === 'customer' ? [from.name, service] : [to.name];
  return (
    <Stack gap={0}>
      <Text weight="medium">
        <Link href={paths.invoice(id)}>{reference}</Link>
      </Text>
      <Text size="sm" tone="neutral">
        {facts.join(' · ')}
      </Text>
      {corrected && <Text size="sm" tone="neutral">{t`Corrects ${corrected}`}</Text>}
    </Stack>
  );
}

function Total({ totalDue, payoutAmount }: InvoiceRow) {
  const { t, i18n } = useLingui();
  const left =
    payoutAmount &&
    payoutAmount.amount !== totalDue.amount &&
    formatMoney(payoutAmount, i18n.locale);
  return (
    <Stack gap={0}>
      <Text weight="medium">
        <Money value={totalDue} />
      </Text>
      {left && <Text size="xs" tone="neutral">{t`${left} after credit notes`}</Text>}
    </Stack>
  );
}
