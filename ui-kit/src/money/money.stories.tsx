import type { Meta, StoryObj } from '@storybook/react-vite';
import { Money } from './money';

const meta = {
  title: 'Content/Money',
  component: Money,
  args: { value: { amount: 130_000, currency: 'EUR' } },
} satisfies Meta<typeof Money>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Amount: Story = {};

export const Credit: Story = { args: { isSigned: true } };

export const Debit: Story = {
  args: { isSigned: true, value: { amount: -4_250, currency: 'USD' } },
};
