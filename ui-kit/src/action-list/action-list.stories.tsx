import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { Avatar } from '../avatar/avatar';
import { Badge } from '../badge/badge';
import { Icon } from '../icon/icon';
import { ActionItem, ActionList } from './action-list';

const meta = {
  title: 'Actions/ActionList',
  component: ActionList,
} satisfies Meta<typeof ActionList>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Buttons: Story = {
  args: {
    label: 'Accounts',
    children: (
      <>
        <ActionItem
          onPress={fn()}
          leading={<Avatar name="owner" />}
          description="Reviews and rewards reports"
        >
          owner
        </ActionItem>
        <ActionItem
          onPress={fn()}
          leading={<Avatar name="researcher" />}
          description="Writes reports"
        >
          researcher
        </ActionItem>
      </>
    ),
  },
};

export const Links: Story = {
  args: {
    label: 'Notifications',
    children: (
      <ActionItem
        href="/reports"
        leading={<Icon name="comment" />}
        trailing={<Badge tone="accent">New</Badge>}
        description="Stored XSS in product reviews"
        footnote="2 hours ago"
      >
        New comment
      </ActionItem>
    ),
  },
};
