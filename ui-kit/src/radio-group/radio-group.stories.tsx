import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { RadioGroup } from './radio-group';

/**
 * One choice out of two to five, all in view. If each needs explaining use `ChoiceGroup`, and for
 * more, `Select`.
 */
const meta = {
  title: 'Fields/RadioGroup',
  component: RadioGroup,
  render: editable(RadioGroup),
  args: {
    label: 'Visibility',
    value: undefined,
    options: [
      { value: 'public', label: 'Public' },
      { value: 'private', label: 'Private' },
      { value: 'by-application', label: 'By application' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof RadioGroup>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unanswered: Story = {};

export const Chosen: Story = { args: { value: 'private' } };

export const Invalid: Story = { args: { error: 'Choose who can see the program.' } };

export const Disabled: Story = { args: { isDisabled: true, value: 'private' } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('radiogroup', { name: 'Visibility' })).toBeVisible();
    await userEvent.keyboard('{Tab}{ArrowDown}');
    await expect(canvas.getByRole('radio', { name: 'Private' })).toBeChecked();
    await expect(args.onChange).toHaveBeenLastCalledWith('private');
  },
};
