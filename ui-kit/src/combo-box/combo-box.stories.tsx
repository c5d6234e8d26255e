import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { editable } from '../field/editable';
import { ComboBox } from './combo-box';

/**
 * One choice out of a long list, found by typing. For a short list use `Select`, and for several
 * choices `MultiSelect`.
 */
const meta = {
  title: 'Fields/ComboBox',
  component: ComboBox,
  render: editable(ComboBox),
  args: {
    label: 'Weakness',
    value: null,
    placeholder: 'Type to search',
    options: [
      { value: 'cross-site-scripting', label: 'Cross-site scripting' },
      { value: 'open-redirect', label: 'Open redirect' },
      { value: 'path-traversal', label: 'Path traversal' },
      { value: 'sql-injection', label: 'SQL injection' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof ComboBox>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Chosen: Story = { args: { value: 'open-redirect' } };

export const Invalid: Story = { args: { error: 'Choose a weakness.' } };

export const Disabled: Story = { args: { isDisabled: true, value: 'open-redirect' } };

export const NoMatch: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('combobox', { name: 'Weakness' }), 'zzz');
    await expect(await screen.findByText('Nothing matches.')).toBeVisible();
  },
};

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('inj');
    await expect(await screen.findAllByRole('option')).toHaveLength(1);
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith('sql-injection');
    await expect(await canvas.findByRole('combobox', { name: 'Weakness' })).toHaveValue(
      'SQL injection',
    );
  },
};

export const SearchedElsewhere: Story = {
  args: { onSearch: fn() },
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('combobox', { name: 'Weakness' }), 'xss');
    await expect(args.onSearch).toHaveBeenLastCalledWith('xss');
    await expect(await screen.findAllByRole('option')).toHaveLength(4);
  },
};
