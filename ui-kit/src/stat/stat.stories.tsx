import type { Meta, StoryObj } from '@storybook/react-vite';
import { Money } from '../money/money';
import { Stat } from './stat';

/**
 * One figure that matters, usually with a few others in a `Grid` of small cells. For a list of
 * facts, use `DescriptionList`.
 */
const meta = {
  title: 'Content/Stat',
  component: Stat,
  args: { label: 'To review', children: 12 },
} satisfies Meta<typeof Stat>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Count: Story = {};

export const Amount: Story = {
  args: {
    label: 'Paid',
    hint: 'Before fee and VAT',
    children: <Money value={{ amount: 1_845_000, currency: 'EUR' }} />,
  },
};
