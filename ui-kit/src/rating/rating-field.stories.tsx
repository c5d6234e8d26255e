import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { RatingField } from './rating-field';

/**
 * Asks for an opinion, from one to five stars. To show one that was given, use `Rating`. Severity
 * is not a rating.
 */
const meta = {
  title: 'Fields/RatingField',
  component: RatingField,
  render: editable(RatingField),
  args: { label: 'Quality of the report', value: null, onChange: fn() },
} satisfies Meta<typeof RatingField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Given: Story = { args: { value: 4 } };

export const Invalid: Story = { args: { error: 'Give a rating.' } };

export const Disabled: Story = { args: { isDisabled: true, value: 3 } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('radiogroup', { name: 'Quality of the report' })).toBeVisible();
    await userEvent.keyboard('{Tab}{ArrowRight}{ArrowRight}');
    await expect(canvas.getByRole('radio', { name: '3 out of 5' })).toBeChecked();
    await expect(args.onChange).toHaveBeenLastCalledWith(3);
  },
};
