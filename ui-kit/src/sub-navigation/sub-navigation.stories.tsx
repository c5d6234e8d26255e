import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { Page } from '../page/page';
import { SubNavigation } from './sub-navigation';

/** For a section with more pages than `Tabs` can hold, such as settings. Each is a `Page`. */
const meta = {
  title: 'Navigation/SubNavigation',
  component: SubNavigation,
  args: {
    label: 'Profile and settings',
    location: '/password',
    groups: [
      { label: 'Profile', pages: [{ label: 'Biography', href: '/biography', icon: 'user' }] },
      {
        label: 'Security',
        pages: [
          { label: 'Password', href: '/password', icon: 'lock' },
          { label: 'API keys', href: '/keys', icon: 'key' },
        ],
      },
    ],
    children: <Page title="Password">Choose one that you use nowhere else.</Page>,
  },
} satisfies Meta<typeof SubNavigation>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Wide: Story = {
  async play({ canvas }) {
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveTextContent('Password');
  },
};

export const Phone: Story = {
  globals: { viewport: { value: 'mobile2' } },
  async play({ canvas, userEvent }) {
    await expect(canvas.queryByRole('link')).toBeNull();
    await userEvent.tab();
    await userEvent.keyboard('{Enter}');
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Biography' })).toHaveFocus();
  },
};
