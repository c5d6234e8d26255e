import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { TagField } from './tag-field';

/**
 * A list of free values, such as addresses to invite. A pasted list is split, and repeats are
 * dropped. If the values come from a known list, use `MultiSelect`.
 */
const meta = {
  title: 'Fields/TagField',
  component: TagField,
  render: editable(TagField),
  args: {
    label: 'Addresses',
    value: [],
    description: 'Press Enter after each, or paste a list.',
    onChange: fn(),
  },
} satisfies Meta<typeof TagField>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = {};

export const Filled: Story = { args: { value: ['ana@shop.test', 'ben@shop.test'] } };

export const Invalid: Story = {
  args: { value: ['ana@shop'], error: 'ana@shop is not an email address.' },
};

export const Disabled: Story = { args: { isDisabled: true, value: ['ana@shop.test'] } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await userEvent.keyboard('ana@shop.test{Enter}ben@shop.test,{Tab}');
    await expect(canvas.getByRole('row', { name: 'ana@shop.test' })).toHaveFocus();
    await userEvent.keyboard('{Delete}');
    await expect(args.onChange).toHaveBeenLastCalledWith(['ben@shop.test']);
    await userEvent.keyboard('{Delete}');
    await expect(canvas.getByRole('textbox', { name: 'Addresses' })).toHaveFocus();
  },
};

export const Pasted: Story = {
  args: { value: ['ana@shop.test'], splitsOnSpace: true },
  async play({ args, userEvent }) {
    await userEvent.tab();
    await userEvent.paste('ana@shop.test; ben@shop.test\ncho@shop.test dia@shop.test\n');
    await expect(args.onChange).toHaveBeenLastCalledWith([
      'ana@shop.test',
      'ben@shop.test',
      'cho@shop.test',
      'dia@shop.test',
    ]);
  },
};
