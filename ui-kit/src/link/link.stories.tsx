import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Link } from './link';

/**
 * A link within text. The quiet variant is for places that already say it is one, such as a row's
 * title.
 */
const meta = {
  title: 'Actions/Link',
  component: Link,
  args: { href: '/reports', children: 'All reports' },
} satisfies Meta<typeof Link>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Inline: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'All reports' })).toHaveFocus();
  },
};

export const Quiet: Story = { args: { variant: 'quiet' } };
