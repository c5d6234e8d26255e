import type { Meta, StoryObj } from '@storybook/react-vite';
import { useState } from 'react';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { SeverityBadge, type SeverityBadgeProps } from '../badge/severity-badge';
import { StatusBadge } from '../badge/status-badge';
import { Inline, Stack } from '../layout/layout';
import { Money } from '../money/money';
import { Pager } from '../pager/pager';
import { ColumnChooser } from './column-chooser';
import { Table } from './table';
import type { TableColumn } from './table-grid';

interface Report extends Required<SeverityBadgeProps> {
  id: string;
  title: string;
  reward: number;
}

const rows: Report[] = [
  {
    id: '1',
    title: 'Stored XSS in product reviews',
    severity: 'MEDIUM',
    score: 6.1,
    reward: 40_000,
  },
  { id: '2', title: 'SQL injection in search', severity: 'CRITICAL', score: 9.8, reward: 500_000 },
  {
    id: '3',
    title: 'Invoices of other customers can be read by changing the order number',
    severity: 'HIGH',
    score: 7.5,
    reward: 150_000,
  },
];

const columns: TableColumn<Report>[] = [
  { header: 'Report', sortKey: 'title', cell: (row) => row.title },
  {
    id: 'severity',
    header: 'Severity',
    sortKey: 'score',
    firstDirection: 'descending',
    cell: (row) => <SeverityBadge {...row} />,
  },
  {
    id: 'status',
    header: 'Status',
    cell: () => <StatusBadge tone="accent">Being fixed</StatusBadge>,
  },
  {
    header: 'Reward',
    align: 'end',
    isLabelledOnPhone: true,
    cell: (row) => <Money value={{ amount: row.reward, currency: 'EUR' }} />,
  },
];

/**
 * For records that are compared column by column. The owner sorts and pages them: put a
 * `FilterBar` above and a `Pager` below, and show an `EmptyState` instead when there are no rows.
 * For the facts of one record use `DescriptionList`, and to act on several rows at once,
 * `SelectableTable`.
 */
const meta = {
  title: 'Data/Table',
  component: Table<Report>,
  args: { label: 'Reports', rows, columns },
} satisfies Meta<typeof Table<Report>>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const LinkedRows: Story = {
  args: { rowHref: (row) => `/reports/${row.id}` },
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown}');
    const row = canvas.getByRole('row', { name: 'SQL injection in search' });
    await expect(row).toHaveFocus();
    await expect(row).toHaveAttribute('data-href', '/reports/2');
  },
};

export const Sorted: Story = {
  args: { sort: { key: 'title', direction: 'ascending' }, onSortChange: fn() },
  render: function Render(args) {
    const [sort, setSort] = useState(args.sort);
    const ascending = rows.toSorted((a, b) =>
      sort?.key === 'title' ? a.title.localeCompare(b.title) : a.score - b.score,
    );
    return (
      <Table
        {...args}
        rows={sort?.direction === 'descending' ? ascending.toReversed() : ascending}
        sort={sort}
        onSortChange={setSort}
      />
    );
  },
  async play({ canvas, userEvent }) {
    const severity = canvas.getByRole('columnheader', { name: 'Severity' });
    await userEvent.tab();
    await userEvent.keyboard('{ArrowUp}{ArrowRight}{Enter}');
    await expect(severity).toHaveAttribute('aria-sort', 'descending');
    await expect(canvas.getAllByRole('rowheader')[0]).toHaveTextContent('SQL injection in search');
    await userEvent.keyboard('{Enter}');
    await expect(severity).toHaveAttribute('aria-sort', 'ascending');
    await expect(canvas.getByRole('columnheader', { name: 'Status' })).not.toHaveAttribute(
      'aria-sort',
    );
  },
};

export const ChosenColumns: Story = {
  render: function Render(args) {
    const [hidden, setHidden] = useState(['status']);
    return (
      <Stack gap={3}>
        <Inline justify="end">
          <ColumnChooser columns={args.columns} hiddenColumns={hidden} onChange={setHidden} />
        </Inline>
        <Table {...args} hiddenColumns={hidden} />
      </Stack>
    );
  },
  async play({ canvas, userEvent }) {
    const headers = () => canvas.getAllByRole('columnheader').map(({ textContent }) => textContent);
    await expect(headers()).toEqual(['Report', 'Severity', 'Reward']);
    await userEvent.keyboard('{Tab}{Enter}');
    await screen.findByRole('menu', { name: 'Columns' });
    await userEvent.keyboard('{Home} {ArrowDown} {Escape}');
    await waitFor(() => expect(headers()).toEqual(['Report', 'Status', 'Reward']));
    await expect(canvas.getAllByRole('gridcell', { name: 'Being fixed' })).toHaveLength(3);
  },
};

export const Paged: Story = {
  render: (args) => (
    <Stack gap={3}>
      <Table {...args} />
      <Pager label="Pages of reports" total={128} previous={null} next="/reports?after=3" />
    </Stack>
  ),
};

export const Phone: Story = { globals: { viewport: { value: 'mobile2' } } };

export const SortedOnPhone: Story = { ...Phone, args: Sorted.args, render: Sorted.render };
