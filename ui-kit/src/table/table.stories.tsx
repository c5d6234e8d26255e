import type { Meta, StoryObj } from '@storybook/react-vite';
import { Table } from './table';

interface Report {
  id: string;
  title: string;
  score: number;
}

const meta = {
  title: 'Content/Table',
  component: Table<Report>,
  args: {
    label: 'Reports',
    rows: [
      { id: '1', title: 'Stored XSS in product reviews', score: 6.1 },
      { id: '2', title: 'SQL injection in search', score: 9.8 },
    ],
    columns: [
      { header: 'Report', cell: (row) => row.title },
      { header: 'Score', align: 'end', cell: (row) => row.score },
    ],
  },
} satisfies Meta<typeof Table<Report>>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Plain: Story = {};

export const LinkedRows: Story = { args: { rowHref: (row) => `/reports/${row.id}` } };

export const Phone: Story = { globals: { viewport: { value: 'mobile2' } } };
