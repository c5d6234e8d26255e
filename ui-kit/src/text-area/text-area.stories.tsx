import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { editable } from '../field/editable';
import { TextArea } from './text-area';

/**
 * Several lines of plain text, such as a reason or a key. For text that others will read
 * formatted, use `MarkdownEditor`.
 */
const meta = {
  title: 'Fields/TextArea',
  component: TextArea,
  render: editable(TextArea),
  args: { label: 'Reason', value: '', onChange: fn() },
} satisfies Meta<typeof TextArea>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Empty: Story = { args: { placeholder: 'Why is the program paused?' } };

export const Filled: Story = {
  args: { value: 'The shop is being migrated.\nTests resume on Monday.' },
};

export const Code: Story = {
  args: {
    label: 'Public key',
    isCode: true,
    value: '-----BEGIN PUBLIC KEY-----\nMCowBQYDK2VwAyEA',
  },
};

export const Invalid: Story = { args: { error: 'Give a reason.' } };

export const Disabled: Story = { args: { isDisabled: true, value: 'The shop is being migrated.' } };

export const Keyboard: Story = {
  async play({ args, canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('textbox', { name: 'Reason' })).toHaveFocus();
    await userEvent.keyboard('One{Enter}Two');
    await expect(args.onChange).toHaveBeenLastCalledWith('One\nTwo');
  },
};
