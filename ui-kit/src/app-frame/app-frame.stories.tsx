import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, screen, waitFor } from 'storybook/test';
import { Banner } from '../banner/banner';
import { IconButton } from '../button/button';
import { CommandButton } from '../command-palette/command-button';
import { Page } from '../page/page';
import { AppFrame } from './app-frame';
import { NavButton, NavGroup, NavItem, NavWindowItem } from './nav-item';

/**
 * The frame of every signed-in page. The side navigation collapses, remembers that it did, and
 * becomes a drawer on a narrow screen.
 */
const meta = {
  title: 'Layout/AppFrame',
  component: AppFrame,
  parameters: { layout: 'fullscreen' },
  args: {
    navigation: (
      <>
        <NavGroup label="Work">
          <NavItem href="/" icon="overview" isCurrent>
            Overview
          </NavItem>
          <NavItem href="/reports" icon="report" isCurrent={false}>
            Reports
          </NavItem>
        </NavGroup>
        <NavGroup label="Money">
          <NavItem href="/wallet" icon="wallet" isCurrent={false} detail="€1,000.00">
            Wallet
          </NavItem>
        </NavGroup>
        <NavGroup label="Elsewhere">
          <NavWindowItem href="/researchers" icon="users">
            Researchers
          </NavWindowItem>
          <NavButton icon="globe" onPress={fn()}>
            Sister platform
          </NavButton>
        </NavGroup>
      </>
    ),
    search: <CommandButton onOpen={fn()} />,
    tools: <IconButton icon="bell" label="Notifications, 2 unread" count={2} />,
    children: <Page title="Overview">Nothing needs your attention.</Page>,
  },
} satisfies Meta<typeof AppFrame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Desktop: Story = {
  async play({ canvas, userEvent }) {
    await userEvent.tab();
    await expect(canvas.getByRole('link', { name: 'Skip to content' })).toHaveFocus();

    canvas.getByRole('button', { name: 'Side navigation' }).focus();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.queryByRole('navigation')).toBeNull();
    await userEvent.keyboard('{Enter}');
    await expect(canvas.getByRole('link', { current: 'page' })).toHaveTextContent('Overview');
  },
};

export const WithNotice: Story = {
  args: { notices: <Banner tone="warning">You are offline.</Banner> },
};

export const Phone: Story = {
  globals: { viewport: { value: 'mobile2' } },
  async play({ userEvent }) {
    await userEvent.keyboard('{Tab}{Tab}{Enter}');
    await waitFor(() => expect(screen.getByRole('dialog', { name: 'Menu' })).toBeVisible());
  },
};
