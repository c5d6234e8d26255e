import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { FileItem, FileList } from './file-list';

const meta = {
  title: 'Fields/FileList',
  component: FileList,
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
