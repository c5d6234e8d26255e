import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { FileDrop } from './file-drop';

const meta = {
  title: 'Fields/FileDrop',
  component: FileDrop,
  args: { label: 'Attachments', description: 'Up to 30 files of 25 MB each.', onFiles: fn() },
} satisfies Meta<typeof FileDrop>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
