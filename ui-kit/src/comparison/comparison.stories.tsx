import type { Meta, StoryObj } from '@storybook/react-vite';
import { Comparison } from './comparison';

/**
 * Two or three offers side by side, with a row for each thing that they may include. It stays a
 * table on a phone, so keep its values short. For a list of objects, use `Table`.
 */
const meta = {
  title: 'Content/Comparison',
  component: Comparison,
  args: {
    label: 'Tiers',
    subject: 'Includes',
    columns: [
      { title: 'Project' },
      { title: 'Enterprise', mark: 'Current' },
      { title: 'Corporate' },
    ],
    rows: [
      { label: 'Active assets', values: [3, 15, 45] },
      { label: 'Audit log', values: [false, true, true] },
      { label: 'Dedicated account manager', values: [false, false, true] },
    ],
  },
} satisfies Meta<typeof Comparison>;
export default meta;

type Story = StoryObj<typeof meta>;

export const WithCurrentColumn: Story = {};

export const OnPhone: Story = { globals: { viewport: { value: 'mobile2' } } };
