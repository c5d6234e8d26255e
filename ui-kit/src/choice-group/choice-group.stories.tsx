import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, waitFor } from 'storybook/test';
import { editable } from '../field/editable';
import { ChoiceGroup } from './choice-group';

/**
 * One choice out of a few, when each needs a sentence about its consequences. If the labels say
 * enough, use `RadioGroup`.
 */
const meta = {
  title: 'Fields/ChoiceGroup',
  component: ChoiceGroup,
  render: editable(ChoiceGroup),
  args: {
    label: 'Reason',
    value: undefined,
    options: [
      { value: 'toFix', label: 'To fix', description: 'It will be fixed.' },
      { value: 'wontFix', label: 'Won’t fix', description: 'The risk is accepted.' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof ChoiceGroup>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Unanswered: Story = {};

export const Chosen: Story = { args: { value: 'toFix' } };

export const Invalid: Story = { args: { error: 'Choose a reason.' } };

export const Disabled: Story = { args: { isDisabled: true, value: 'toFix' } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await expect(canvas.getByRole('radiogroup', { name: 'Reason' })).toBeVisible();
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown}');
    await expect(canvas.getByRole('radio', { name: /^Won’t fix/ })).toBeChecked();
    await expect(args.onChange).toHaveBeenLastCalledWith('wontFix');
  },
};

export const Numbered: Story = {
  args: { isNumbered: true, value: 'toFix' },
  async play({ canvas, userEvent }) {
    await waitFor(() => expect(canvas.getByRole('radio', { name: /^To fix/ })).toHaveFocus());
    await userEvent.keyboard('2');
    await expect(canvas.getByRole('radio', { name: /^Won’t fix/, checked: true })).toHaveFocus();
  },
};
