import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { editable } from '../field/editable';
import { DateRangeField } from './date-range-field';

/**
 * A period between two days, both included. If either end may stay open, use two `DateField`s.
 */
const meta = {
  title: 'Fields/DateRangeField',
  component: DateRangeField,
  render: editable(DateRangeField),
  args: { label: 'Test period', value: { start: '2026-03-09', end: '2026-03-20' }, onChange: fn() },
} satisfies Meta<typeof DateRangeField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: null } };

export const Invalid: Story = { args: { error: 'A test lasts 10 days at most.' } };

export const Disabled: Story = { args: { isDisabled: true } };

export const Open: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /Calendar/ }));
    await expect(await screen.findAllByRole('gridcell', { selected: true })).toHaveLength(12);
  },
};

export const Keyboard: Story = {
  args: { value: null },
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('group', { name: 'Test period' })).toBeVisible();
    await userEvent.tab();
    await userEvent.keyboard('0903202620032026');
    await expect(args.onChange).toHaveBeenLastCalledWith({
      start: '2026-03-09',
      end: '2026-03-20',
    });
  },
};
