import type { Meta, StoryObj } from '@storybook/react-vite';
import { RelativeTime } from './time';

/**
 * A moment as its distance from now, with the exact time on hover. For a date that must be
 * quoted, as on an invoice, write it out instead.
 */
const meta = {
  title: 'Content/RelativeTime',
  component: RelativeTime,
} satisfies Meta<typeof RelativeTime>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Recent: Story = {
  args: { value: new Date(Date.now() - 3 * 3_600_000).toISOString() },
};

export const LongAgo: Story = { args: { value: '2025-03-14T09:30:00Z' } };
