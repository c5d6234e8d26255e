import type { Meta, StoryObj } from '@storybook/react-vite';
import { Inline } from '../layout/layout';
import { StatusBadge } from './status-badge';

/**
 * Where something stands in its life: a report, a program, a payout. It is quieter than
 * `SeverityBadge`, so the two can sit side by side. For a label that never changes, use `Badge`.
 */
const meta = {
  title: 'Content/StatusBadge',
  component: StatusBadge,
  args: { tone: 'info', children: 'In review' },
} satisfies Meta<typeof StatusBadge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Default: Story = {};

export const Tones: Story = {
  render: () => (
    <Inline>
      <StatusBadge tone="neutral">Draft</StatusBadge>
      <StatusBadge tone="info">In review</StatusBadge>
      <StatusBadge tone="warning">Awaiting reward</StatusBadge>
      <StatusBadge tone="accent">Being fixed</StatusBadge>
      <StatusBadge tone="caution">Double-check requested</StatusBadge>
      <StatusBadge tone="success">Fix confirmed</StatusBadge>
      <StatusBadge tone="danger">Not fixed</StatusBadge>
    </Inline>
  ),
};
