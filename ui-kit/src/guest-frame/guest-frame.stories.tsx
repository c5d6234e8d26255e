import type { Meta, StoryObj } from '@storybook/react-vite';
import { IconButton } from '../button/button';
import { Page } from '../page/page';
import { GuestFrame } from './guest-frame';

const meta = {
  title: 'Layout/GuestFrame',
  component: GuestFrame,
  parameters: { layout: 'fullscreen' },
  args: {
    tools: <IconButton icon="language" label="Language" />,
    children: <Page title="Sign in">Welcome back.</Page>,
  },
} satisfies Meta<typeof GuestFrame>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};
