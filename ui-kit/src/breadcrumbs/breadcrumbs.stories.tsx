import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Breadcrumbs } from './breadcrumbs';

/** The way back up from a nested page, which `Page` shows. The page itself is its title, not a crumb. */
const meta = {
  title: 'Navigation/Breadcrumbs',
  component: Breadcrumbs,
} satisfies Meta<typeof Breadcrumbs>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {
  args: {
    pages: [
      { label: 'Programs', href: '/programs' },
      { label: 'Online shop', href: '/programs/shop' },
    ],
  },
  async play({ canvas, userEvent }) {
    await userEvent.keyboard('{Tab}{Tab}');
    await expect(canvas.getByRole('link', { name: 'Online shop' })).toHaveFocus();
  },
};
