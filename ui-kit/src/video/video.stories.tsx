import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import clip from './clip.webm?url';
import { Video } from './video';

/** Plays a stored video. Put a `FileItem` under it, from which it can be downloaded. */
const meta = {
  title: 'Content/Video',
  component: Video,
  args: { label: 'proof.webm', src: clip },
} satisfies Meta<typeof Video>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Unplayable: Story = {
  args: { src: 'data:video/mp4,broken' },
  async play({ canvas }) {
    await expect(await canvas.findByRole('status')).toHaveTextContent('cannot play');
  },
};
