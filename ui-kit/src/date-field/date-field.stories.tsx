import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { editable } from '../field/editable';
import { DateField } from './date-field';

/**
 * One day, typed or picked from a calendar. It has no time and no zone. For a period use
 * `DateRangeField`.
 */
const meta = {
  title: 'Fields/DateField',
  component: DateField,
  render: editable(DateField),
  args: { label: 'Start date', value: '2026-03-12', onChange: fn() },
} satisfies Meta<typeof DateField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Filled: Story = {};

export const Empty: Story = { args: { value: null } };

export const Invalid: Story = { args: { error: 'Choose a day in the future.' } };

export const Disabled: Story = { args: { isDisabled: true } };

export const Open: Story = {
  args: { min: '2026-03-05' },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button', { name: /Calendar/ }));
    await expect(
      await screen.findByRole('button', { name: /, 4 March 2026|day 4 March 2026/ }),
    ).toHaveAttribute('aria-disabled', 'true');
  },
};

export const Keyboard: Story = {
  args: { value: null },
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('spinbutton', { name: /day.*Start date/ })).toHaveFocus();
    await userEvent.keyboard('12032026');
    await expect(args.onChange).toHaveBeenLastCalledWith('2026-03-12');
    await userEvent.keyboard('{Tab}{Enter}');
    await waitFor(() =>
      expect(screen.getByRole('button', { name: /12 March 2026/ })).toHaveFocus(),
    );
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith('2026-03-19');
  },
};
