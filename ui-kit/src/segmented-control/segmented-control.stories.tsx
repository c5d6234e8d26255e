import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { SegmentedControl } from './segmented-control';

/**
 * Two or three short options side by side, one of which is always chosen and takes effect at once.
 * For a question that a form sends, use `RadioGroup`.
 */
const meta = {
  title: 'Fields/SegmentedControl',
  component: SegmentedControl,
  render: editable(SegmentedControl),
  args: {
    label: 'Type of account',
    value: 'researcher',
    options: [
      { value: 'researcher', label: 'Researcher' },
      { value: 'organization', label: 'Organization' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof SegmentedControl>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('radiogroup', { name: 'Type of account' })).toBeVisible();
    await userEvent.keyboard('{Tab}{ArrowRight}');
    await expect(canvas.getByRole('radio', { name: 'Organization' })).toBeChecked();
    await expect(args.onChange).toHaveBeenLastCalledWith('organization');
  },
};
