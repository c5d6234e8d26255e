import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { SegmentedField } from './segmented-field';

/**
 * One of many small questions that are answered together, such as the metrics of a score. It may
 * start with no answer, and says what the chosen one means.
 */
const meta = {
  title: 'Fields/SegmentedField',
  component: SegmentedField,
  render: editable(SegmentedField),
  args: {
    label: 'Privileges required',
    description: 'What rights does the attacker need beforehand?',
    value: undefined,
    options: [
      { value: 'none', label: 'None' },
      { value: 'low', label: 'Low' },
      { value: 'high', label: 'High' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof SegmentedField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Answered: Story = { args: { value: 'low', meaning: 'An ordinary account.' } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('radiogroup')).toHaveAccessibleDescription(/What rights/);
    await userEvent.keyboard('{Tab}{ArrowRight}');
    await expect(args.onChange).toHaveBeenLastCalledWith('low');
  },
};
