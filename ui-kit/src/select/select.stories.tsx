import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { editable } from '../field/editable';
import { Select } from './select';

/**
 * One choice out of about five to fifteen. With fewer, show them all in a `RadioGroup`; with more,
 * let people type in a `ComboBox`.
 */
const meta = {
  title: 'Fields/Select',
  component: Select,
  render: editable(Select),
  args: {
    label: 'Program',
    value: 'shop',
    options: [
      { value: 'shop', label: 'Online shop' },
      { value: 'api', label: 'Partner API' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof Select>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Labelled: Story = {};

export const InFilterBar: Story = { args: { isLabelHidden: true } };

export const Invalid: Story = { args: { error: 'This program is offline.' } };

export const Empty: Story = { args: { value: '' } };

export const Disabled: Story = { args: { isDisabled: true } };

export const Loading: Story = {
  args: { value: '', options: [], isLoading: true },
  async play({ canvas, userEvent }) {
    await userEvent.click(canvas.getByRole('button'));
    await expect(await screen.findByRole('listbox')).toHaveTextContent('Loading');
    await userEvent.keyboard('{Escape}');
    await waitFor(() => expect(screen.queryByRole('listbox')).toBeNull());
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('{ArrowDown}');
    await expect(await screen.findByRole('option', { name: 'Online shop' })).toHaveFocus();
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith('api');
    await waitFor(() =>
      expect(canvas.getByRole('button', { name: 'Partner API Program' })).toHaveFocus(),
    );
  },
};
