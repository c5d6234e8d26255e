import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { editable } from '../field/editable';
import { MoneyField } from './money-field';

const meta = {
  title: 'Fields/MoneyField',
  component: MoneyField,
  render: editable(MoneyField),
  args: { label: 'Reward', currency: 'EUR', value: 100_050, onChange: fn() },
} satisfies Meta<typeof MoneyField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = {
  args: { value: null, description: 'Type 1.000 to see an ambiguous amount questioned.' },
};

export const Invalid: Story = { args: { error: 'The wallet does not cover this.' } };
