import type { Meta, StoryObj } from '@storybook/react-vite';
import { Link } from './link';

const meta = {
  title: 'Actions/Link',
  component: Link,
  args: { href: '/reports', children: 'All reports' },
} satisfies Meta<typeof Link>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Inline: Story = {};

export const Quiet: Story = { args: { variant: 'quiet' } };
