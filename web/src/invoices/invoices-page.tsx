import { useQuery } from '@apollo/client/react';
import { useLingui } from '@lingui/react/macro';
import { currencies, invoiceKinds } from '@parley/schema';
import { Stack, Text } from '@parley/ui-kit';
import { EmptyCard } from '../lists/empty-card';
import { List } from '../lists/list';
import { useList } from '../lists/use-list';
import { useMoneyChanges } from '../wallet/money-changes';
import { currencyFilter, monthFilter } from '../wallet/wallet-filters';
import { InvoiceTable } from './invoice-table';
import { InvoiceMonthsDocument, InvoicesPageDocument } from './invoices-page.gen';
import { sortInvoices } from './sort-invoices';

export function InvoicesPage({ id: organizationId }: { id: string }) {
  const { t } = useLingui();
  const list = useList();
  const [kind] = list.getAll('kind', invoiceKinds);
  const [currency] = list.getAll('currency', currencies);
  const { sort, sorting } = sortInvoices(list);
  const result = useQuery(InvoicesPageDocument, {
    variables: {
      organizationId,
      kind,
      currency,
      month: list.get('month'),
      sort,
      after: list.after,
    },
  });
  useMoneyChanges(result.refetch);
  const { data } = useQuery(InvoiceMonthsDocument, { variables: { organizationId } });
  const months = new Set(data?.organization?.wallets?.flatMap((wallet) => wallet.months));

  const kindFilter = {
    name: 'kind',
    label: t`Type`,
    allLabel: t`All types`,
    options: invoiceKinds.map((value) => ({
      value,
      label: value === 'SELF_BILLED' ? t`Researcher’s payments` : t`Platform fees`,
    })),
  };

  return (
    <Stack>
      <Text as="p" tone="neutral">
        {t`Each month brings one invoice for the fees, and one from each researcher that you paid. All are already paid from the wallet.`}
      </Text>
      <List
        list={list}
        filters={[monthFilter([...months].sort().reverse()), kindFilter, currencyFilter()]}
        result={result}
        value={result.data?.invoices}
        skeleton="table"
      >
        {(invoices) =>
          invoices.length > 0 ? (
            <InvoiceTable invoices={invoices} side="customer" {...sorting} />
          ) : (
            <EmptyCard icon="document" title={t`No invoices yet`}>
              {t`The first comes when the month of your first payment is over.`}
            </EmptyCard>
          )
        }
      </List>
    </Stack>
  );
}
