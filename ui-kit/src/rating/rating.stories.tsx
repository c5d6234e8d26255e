import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Rating } from './rating';

/**
 * Shows a rating or an average of ratings. With none yet, say so in words rather than show zero
 * stars. To ask for one, use `RatingField`.
 */
const meta = {
  title: 'Content/Rating',
  component: Rating,
  args: { value: 5 },
} satisfies Meta<typeof Rating>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Full: Story = {};

export const Average: Story = {
  args: { value: 3.46 },
  async play({ canvas }) {
    await expect(canvas.getByRole('img', { name: '3.5 out of 5' })).toBeVisible();
  },
};

export const Lowest: Story = { args: { value: 1 } };
