import type { Meta, StoryObj } from '@storybook/react-vite';
import { tones } from '../theme/tokens';
import { Inline } from '../layout/layout';
import { Badge } from './badge';

/**
 * A short label that qualifies its neighbour, such as "Team" or "Private". For a severity use
 * `SeverityBadge`, and for a status, `StatusBadge`. It can't be pressed.
 */
const meta = {
  title: 'Content/Badge',
  component: Badge,
  args: { children: 'Private' },
} satisfies Meta<typeof Badge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Soft: Story = {};

export const Dot: Story = { args: { variant: 'dot', tone: 'info', children: 'In review' } };

export const Tones: Story = {
  render: () => (
    <Inline>
      {tones.map((tone) => (
        <Badge key={tone} tone={tone}>
          {tone}
        </Badge>
      ))}
    </Inline>
  ),
};
