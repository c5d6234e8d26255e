import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconButton } from '../button/button';
import { Page } from '../page/page';
import { AppFrame } from './app-frame';
import { NavGroup, NavItem } from './nav-item';

const meta = {
  title: 'Layout/AppFrame',
  component: AppFrame,
  parameters: { layout: 'fullscreen' },
  args: {
    navigation: (
      <>
        <NavItem href="/" icon="overview" isCurrent>
          Overview
        </NavItem>
        <NavItem href="/reports" icon="report" isCurrent={false}>
          Reports
        </NavItem>
        <NavGroup label="Money">
          <NavItem href="/wallet" icon="wallet" isCurrent={false} detail="€1,000.00">
            Wallet
          </NavItem>
        </NavGroup>
      </>
    ),
    tools: <IconButton icon="bell" label="Notifications, 2 unread" count={2} />,
    children: <Page title="Overview">Nothing needs your attention.</Page>,
  },
} satisfies Meta<typeof AppFrame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Desktop: Story = {};

export const Phone: Story = { globals: { viewport: { value: 'mobile2' } } };
