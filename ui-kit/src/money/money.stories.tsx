import type { Meta, StoryObj } from '@storybook/react-vite';
import { Money } from './money';

/**
 * Every amount goes through this, in minor units, so that it follows the reader's language. Never
 * add two currencies together.
 */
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
