import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { NumberField } from './number-field';

/**
 * A count, a duration or a percentage. Not for money, which has `MoneyField`, nor for digits that
 * are not a quantity, such as a postcode.
 */
const meta = {
  title: 'Fields/NumberField',
  component: NumberField,
  render: editable(NumberField),
  args: { label: 'Researchers', value: 12, minValue: 1, maxValue: 50, onChange: fn() },
} satisfies Meta<typeof NumberField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: null, description: 'From 1 to 50.' } };

export const Percentage: Story = {
  args: {
    label: 'VAT',
    value: 0.055,
    minValue: 0,
    maxValue: 1,
    step: 0.001,
    formatOptions: { style: 'percent', maximumFractionDigits: 1 },
  },
};

export const Invalid: Story = { args: { error: 'Your plan allows 10.' } };

export const Disabled: Story = { args: { isDisabled: true } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    const input = canvas.getByRole('textbox', { name: 'Researchers' });
    await userEvent.tab();
    await userEvent.keyboard('{ArrowUp}');
    await expect(args.onChange).toHaveBeenLastCalledWith(13);
    await userEvent.clear(input);
    await userEvent.keyboard('{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith(null);
  },
};
