import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { SearchField } from './search-field';

/**
 * Narrows a list as the user types, in a filter bar. Its label is hidden, so it does not belong in
 * a form: to pick one thing by name there, use `ComboBox`.
 */
const meta = {
  title: 'Fields/SearchField',
  component: SearchField,
  render: editable(SearchField),
  args: { label: 'Search reports', value: '', onChange: fn() },
} satisfies Meta<typeof SearchField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Filled: Story = { args: { value: 'injection' } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('xss');
    await expect(canvas.getByRole('searchbox', { name: 'Search reports' })).toHaveValue('xss');
    await userEvent.keyboard('{Escape}');
    await expect(args.onChange).toHaveBeenLastCalledWith('');
  },
};
