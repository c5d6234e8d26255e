import { useLingui } from '@lingui/react/macro';
import { Money, Section, Table, Text } from '@parley/ui-kit';
import { formatDay } from '../locales/format-day';
import { formatMonth } from '../wallet/format-month';
import type { UpcomingBillFragment } from './upcoming-bills.gen';

export function UpcomingBills({ bills }: { bills: UpcomingBillFragment[] }) {
  const { t } = useLingui();
  if (bills.length === 0) return null;

  return (
    <Section title={t`Upcoming bills`}>
      <Table
        label={t`Upcoming bills`}
        rows={bills.map((bill, index) => ({ ...bill, id: String(index) }))}
        columns={[
          {
            header: t`Organization`,
            cell: ({ organization }) => (
              <Text weight="medium">{organization?.name ?? t`An organization`}</Text>
            ),
          },
          { header: t`Month`, cell: ({ period }) => formatMonth(period.code) },
          {
            header: t`Payable after`,
            isLabelledOnPhone: true,
            cell: ({ period }) => formatDay(`${period.end}T12:00`),
          },
          {
            header: t`So far, with VAT`,
            align: 'end',
            isLabelledOnPhone: true,
            cell: ({ total }) => (
              <Text weight="medium">
                <Money value={total} />
              </Text>
            ),
          },
        ]}
      />
    </Section>
  );
}
