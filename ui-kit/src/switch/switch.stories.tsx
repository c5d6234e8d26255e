import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { Switch } from './switch';

/**
 * A setting that applies as soon as it changes. In a form with a button to save, use `Checkbox`.
 */
const meta = {
  title: 'Fields/Switch',
  component: Switch,
  render: editable(Switch),
  args: { label: 'Email me about new reports', value: false, onChange: fn() },
} satisfies Meta<typeof Switch>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Off: Story = { args: { description: 'One message for each report.' } };

export const On: Story = { args: { value: true } };

export const Invalid: Story = { args: { error: 'This could not be saved.' } };

export const Disabled: Story = { args: { isDisabled: true, value: true } };

export const Keyboard: Story = {
  args: { description: 'One message for each report.' },
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard(' ');
    const control = canvas.getByRole('switch', { name: args.label });
    await expect(control).toBeChecked();
    await expect(control).toHaveAccessibleDescription('One message for each report.');
    await expect(args.onChange).toHaveBeenLastCalledWith(true);
  },
};
