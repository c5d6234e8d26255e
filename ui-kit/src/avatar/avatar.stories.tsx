import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, waitFor } from 'storybook/test';
import { Inline } from '../layout/layout';
import { Avatar } from './avatar';

const portrait = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" fill="#345"><path fill="#cde" d="M0 0h8v8H0z"/><circle cx="4" cy="3" r="1.5"/><circle cx="4" cy="8" r="3"/></svg>')}`;

/**
 * Helps the eye find a person or an organization. Screen readers skip it, so always put the name
 * beside it.
 */
const meta = {
  title: 'Content/Avatar',
  component: Avatar,
  args: { name: 'émeraude' },
} satisfies Meta<typeof Avatar>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Initial: Story = {};

export const Sizes: Story = {
  render: (args) => (
    <Inline>
      <Avatar {...args} />
      <Avatar {...args} size="medium" />
      <Avatar {...args} size="large" />
    </Inline>
  ),
};

export const Picture: Story = {
  args: { src: portrait, size: 'large' },
  async play({ canvas }) {
    await expect(canvas.getByRole('presentation')).toHaveAttribute('src', portrait);
  },
};

export const BrokenPicture: Story = {
  args: { src: 'data:image/png,', size: 'large' },
  async play({ canvas }) {
    await waitFor(() => expect(canvas.queryByRole('presentation')).toBeNull());
  },
};

export const Logo: StoryObj<typeof meta> = {
  args: { name: 'Maison Verte', isLogo: true, size: 'large' },
};
