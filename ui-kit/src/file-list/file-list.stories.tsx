import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn } from 'storybook/test';
import { FileItem, FileList } from './file-list';

/**
 * Files with their size and state: stored, uploading or refused. For files that need sorting or
 * more columns, use a table.
 */
const meta = {
  title: 'Fields/FileList',
  component: FileList,
  subcomponents: { FileItem },
  args: { label: 'Attachments' },
} satisfies Meta<typeof FileList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Stored: Story = {
  args: { children: <FileItem name="request.har" bytes={48_200} href="/files/request.har" /> },
};

export const Uploading: Story = {
  args: {
    children: <FileItem name="capture.mp4" bytes={9_400_000} progress={0.4} onRemove={fn()} />,
  },
};

export const Refused: Story = {
  args: {
    children: (
      <FileItem
        name="dump.sql"
        bytes={90_000_000}
        error="This file is over 25 MB."
        onRemove={fn()}
      />
    ),
  },
};

const cancel = fn();

export const Keyboard: Story = {
  args: {
    children: <FileItem name="capture.mp4" bytes={9_400_000} progress={0.4} onRemove={cancel} />,
  },
  async play({ canvas, userEvent }) {
    await expect(
      canvas.getByRole('progressbar', { name: 'Uploading capture.mp4' }),
    ).toHaveAttribute('aria-valuetext', '40%');
    await userEvent.tab();
    await expect(canvas.getByRole('button', { name: 'Remove capture.mp4' })).toHaveFocus();
    await userEvent.keyboard('{Enter}');
    await expect(cancel).toHaveBeenCalledOnce();
  },
};
