import type { Meta, StoryObj } from '@storybook/react-vite';
import { tones } from '../theme/tokens';
import { Inline } from '../layout/layout';
import { Badge } from './badge';

const meta = {
  title: 'Content/Badge',
  component: Badge,
  args: { children: 'Critical', tone: 'danger' },
} satisfies Meta<typeof Badge>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Severity: Story = {};

export const Status: Story = { args: { variant: 'dot', tone: 'info', children: 'In review' } };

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
