import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, spyOn } from 'storybook/test';
import { FileButton } from './file-button';
import { FileDrop } from './file-drop';

/**
 * Takes files by drop, paste or the picker. It keeps none: put a `FileList` below it for progress
 * and errors. An image that belongs in a text goes through `MarkdownEditor`.
 */
const meta = {
  title: 'Fields/FileDrop',
  component: FileDrop,
  args: { label: 'Attachments', description: 'Up to 30 files of 25 MB each.', onFiles: fn() },
} satisfies Meta<typeof FileDrop>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Single: Story = { args: { isSingle: true, description: 'Up to 200 MB.' } };

export const Disabled: Story = { args: { isDisabled: true } };

export const Keyboard: Story = {
  async play({ args, canvas, canvasElement, userEvent }) {
    const picker = canvasElement.querySelector<HTMLInputElement>('input[type="file"]');
    if (!picker) throw new Error('There is no file input');
    const open = spyOn(picker, 'click').mockReturnValue();
    await userEvent.tab();
    await expect(canvas.getByRole('button', { name: /Attachments/ })).toHaveFocus();
    await userEvent.tab();
    await expect(canvas.getByRole('button', { name: 'Choose files' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(open).toHaveBeenCalledOnce();

    await userEvent.upload(picker, new File(['GET /'], 'request.txt'));
    await expect(args.onFiles).toHaveBeenCalledWith([
      expect.objectContaining({ name: 'request.txt' }),
    ]);
  },
};

export const AsAButton: Story = {
  render: ({ onFiles }) => (
    <FileButton icon="attachment" onFiles={onFiles}>
      Attach files
    </FileButton>
  ),
};
