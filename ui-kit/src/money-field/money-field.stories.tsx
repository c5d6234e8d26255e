import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { MoneyField } from './money-field';

/**
 * An amount of money, typed as the user’s language writes it and held in minor units. For a count
 * or a percentage use `NumberField`.
 */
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

export const Disabled: Story = { args: { isDisabled: true } };

export const Keyboard: Story = {
  args: { value: null },
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('textbox', { name: 'Reward (EUR)' })).toHaveFocus();
    await userEvent.keyboard('1250.5');
    await expect(args.onChange).toHaveBeenLastCalledWith(125_050);
  },
};

export const Ambiguous: Story = {
  args: { value: null },
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('1.000{Tab}');
    await expect(args.onChange).toHaveBeenLastCalledWith(null);
    await expect(canvas.getByRole('textbox')).toHaveAccessibleDescription(/more than one amount/);
  },
};
