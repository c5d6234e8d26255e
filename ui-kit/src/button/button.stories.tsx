import type { Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { AccountButton, Button, ButtonLink, IconButton } from './button';

const meta = {
  title: 'Actions/Button',
  component: Button,
  args: { children: 'Save as draft', onPress: fn() },
} satisfies Meta<typeof Button>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Secondary: Story = {};

export const Primary: Story = {
  args: { variant: 'primary', icon: 'send', children: 'Submit report' },
};

export const Quiet: Story = { args: { variant: 'quiet' } };

export const Danger: Story = { args: { variant: 'danger', children: 'Reject report' } };

export const Pending: Story = { args: { variant: 'primary', isPending: true } };

export const Disabled: Story = { args: { isDisabled: true } };

export const AsLink: Story = {
  render: () => <ButtonLink href="/programs">Browse programs</ButtonLink>,
};

export const IconOnly: Story = {
  render: () => <IconButton icon="bell" label="Notifications, 3 unread" count={3} />,
};

export const Account: Story = {
  render: () => <AccountButton name="owner" label="Account: owner" />,
};
