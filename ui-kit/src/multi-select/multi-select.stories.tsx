import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen } from 'storybook/test';
import { editable } from '../field/editable';
import { MultiSelect } from './multi-select';

/**
 * Several choices out of a long list. For a handful use `CheckboxGroup`, and for values that are
 * in no list `TagField`.
 */
const meta = {
  title: 'Fields/MultiSelect',
  component: MultiSelect,
  render: editable(MultiSelect),
  args: {
    label: 'Languages',
    value: [],
    placeholder: 'Type to search',
    options: [
      { value: 'arabic', label: 'Arabic' },
      { value: 'english', label: 'English' },
      { value: 'french', label: 'French' },
      { value: 'german', label: 'German' },
      { value: 'spanish', label: 'Spanish' },
    ],
    onChange: fn(),
  },
} satisfies Meta<typeof MultiSelect>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { description: 'Up to 5.' } };

export const Chosen: Story = { args: { value: ['english', 'french'] } };

export const Invalid: Story = { args: { error: 'Choose at least one language.' } };

export const Disabled: Story = { args: { isDisabled: true, value: ['english', 'french'] } };

export const Keyboard: Story = {
  args: { value: ['english'] },
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('combobox', { name: 'Languages' })).toHaveFocus();
    await userEvent.keyboard('fre');
    await screen.findByRole('option', { name: 'French' });
    await userEvent.keyboard('{ArrowDown}{Enter}');
    await expect(args.onChange).toHaveBeenLastCalledWith(['english', 'french']);
    await userEvent.keyboard('{Escape}');
    const english = await canvas.findByRole('row', { name: 'English' });
    await userEvent.tab();
    await expect(english).toHaveFocus();
    await userEvent.keyboard('{Delete}');
    await expect(args.onChange).toHaveBeenLastCalledWith(['french']);
  },
};

export const LeavingChoosesNothing: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.type(canvas.getByRole('combobox', { name: 'Languages' }), 'fre');
    await userEvent.click(await screen.findByRole('option', { name: 'French' }));
    await userEvent.hover(await screen.findByRole('option', { name: 'Arabic' }));
    await userEvent.tab();
    await expect(args.onChange).toHaveBeenCalledOnce();
    await expect(await canvas.findByRole('row', { name: 'French' })).toBeVisible();
  },
};
